<script setup lang="ts">
import { computed } from 'vue'
import type { ArithmeticCode } from '@shared/lab/coding/arithmetic'
import { counted, visibleSymbol } from '@shared/lab/format'

const { code } = defineProps<{ code: ArithmeticCode }>()

const MAX_STEPS = 12

const steps = computed(() =>
  code.steps.slice(0, MAX_STEPS).map(({ symbol }, index) => {
    const { start = 0, width = 1 } = code.shares.find((share) => share.symbol === symbol) ?? {}
    return {
      symbol,
      ends: index === 0 ? { low: '0', high: '1' } : code.steps[index - 1],
      funnel: `polygon(${start * 100}% 0, ${(start + width) * 100}% 0, 100% 100%, 0 100%)`
    }
  })
)
const hiddenSteps = computed(() => code.steps.length - steps.value.length)
</script>

<template>
  <ol class="bare-list mono" aria-label="The interval at each step">
    <li v-for="({ symbol, ends, funnel }, index) in steps" :key="index">
      <span class="end low truncate" :title="ends.low">{{ ends.low }}</span>
      <div class="bar" role="img" :aria-label="`choose ${visibleSymbol(symbol)}`">
        <span
          v-for="share in code.shares"
          :key="share.symbol"
          :class="{ chosen: share.symbol === symbol }"
          :style="{ width: `${share.width * 100}%` }"
          >{{ visibleSymbol(share.symbol) }}</span
        >
      </div>
      <span class="end truncate" :title="ends.high">{{ ends.high }}</span>
      <div class="funnel" :style="{ clipPath: funnel }" />
    </li>
    <li class="last">
      <span class="end low truncate" :title="code.interval.low">{{ code.interval.low }}</span>
      <div class="bar">
        <span class="chosen spacer">
          {{
            hiddenSteps > 0
              ? `after ${counted(hiddenSteps, 'more symbol')}`
              : code.steps.map(({ symbol }) => symbol).join('')
          }}
        </span>
      </div>
      <span class="end truncate" :title="code.interval.high">{{ code.interval.high }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: fit-content(22%) minmax(0, 1fr) fit-content(22%);
  column-gap: var(--space-3);
}

li {
  display: grid;
  grid-template-columns: subgrid;
  grid-column: 1 / -1;
  align-items: center;
}

.end {
  color: var(--text-muted);
  font-size: var(--text-sm);
}

.low {
  text-align: end;
}

.last .end {
  color: var(--text);
  font-weight: 600;
}

.bar {
  display: flex;
  overflow: hidden;
  border-radius: var(--radius-sm);
  background: var(--hover);
  line-height: 26px;
  text-align: center;
}

.bar span {
  overflow: hidden;
  white-space: nowrap;
}

.bar span + span {
  box-shadow: inset 1px 0 var(--surface);
}

.chosen {
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}

.funnel {
  grid-column: 2;
  height: 26px;
  background: var(--accent-soft);
}
</style>
