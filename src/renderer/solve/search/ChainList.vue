<script setup lang="ts">
import { Check } from '@lucide/vue'
import { chartTheme } from '../../charts/theme'
import { counted, formatCount } from '../../format'
import { usePuzzle } from '../stores/puzzle'
import KeyText from './KeyText.vue'

const puzzle = usePuzzle()
</script>

<template>
  <ol class="bare-list" aria-label="Chains">
    <li v-for="(chain, index) in puzzle.state.chains" :key="index">
      <KeyText class="chain" :key-letters="chain.letters">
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
          <span>{{ Math.round(chain.acceptanceRate * 100) }}% accepted</span>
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
    </li>
  </ol>
</template>

<style scoped>
.chain {
  grid-template-columns: auto minmax(0, 1fr);
}

.badge {
  grid-row: span 2;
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
  grid-template-columns: minmax(42px, auto) minmax(64px, auto) 1fr auto;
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
