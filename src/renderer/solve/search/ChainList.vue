<script setup lang="ts">
import { Check, ChevronDown, ChevronUp } from '@lucide/vue'
import { chartTheme } from '../../charts/theme'
import UiButton from '../../components/UiButton.vue'
import { counted, formatCount } from '../../format'
import { usePuzzle } from '../stores/puzzle'
import KeyText from './KeyText.vue'

/** The chains that show their whole text. */
const opened = defineModel<readonly number[]>('opened', { required: true })

const puzzle = usePuzzle()

function toggle(chain: number): void {
  const others = opened.value.filter((other) => other !== chain)
  opened.value = opened.value.includes(chain) ? others : [...others, chain]
}
</script>

<template>
  <ol class="bare-list" aria-label="Chains">
    <li v-for="(chain, index) in puzzle.state.chains" :key="index">
      <KeyText class="chain" :key-letters="chain.letters" :is-whole="opened.includes(index)">
        <template #before>
          <span class="badge number" :style="{ borderColor: chartTheme.series(index) }">{{
            index + 1
          }}</span>
        </template>
        <span class="figures muted number">
          <span title="Score: the natural log of the text’s probability">{{
            formatCount(Math.round(chain.score)).replace('-', '−')
          }}</span>
          <span>{{ counted(chain.restarts, 'restart') }}</span>
          <span class="truncate">{{ Math.round(chain.acceptanceRate * 100) }}% accepted</span>
          <Check
            v-if="chain.agrees"
            class="agrees"
            :size="13"
            role="img"
            aria-hidden="false"
            aria-label="Has found the best key"
          />
        </span>
      </KeyText>
      <UiButton
        class="toggle muted"
        variant="quiet"
        small
        :icon="opened.includes(index) ? ChevronUp : ChevronDown"
        :label="`Whole text of chain ${index + 1}`"
        :aria-expanded="opened.includes(index)"
        @click="toggle(index)"
      />
    </li>
  </ol>
</template>

<style scoped>
li {
  position: relative;
}

li .toggle {
  position: absolute;
  top: 0;
  right: 0;
  width: 24px;
  height: 24px;
}

.chain :deep(.text) {
  margin-right: var(--space-4);
}

.chain {
  grid-template-columns: auto minmax(0, 1fr);
}

.badge {
  grid-row: span 2;
  align-self: start;
  margin-top: 6px;
  width: 20px;
  height: 20px;
  border: 2px solid;
  border-radius: 50%;
  font-size: 10px;
  font-weight: 600;
  line-height: 16px;
  text-align: center;
}

.figures {
  display: grid;
  grid-template-columns: minmax(42px, auto) minmax(60px, auto) minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--text-xs);
  line-height: 15px;
  white-space: nowrap;
}

.agrees {
  color: var(--good);
}
</style>
