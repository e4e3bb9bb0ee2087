<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, formatPercent } from '@shared/lab/format'
import type { Rank } from '@shared/lab/posterior'
import ResultCard from '../components/ResultCard.vue'

/** The winner of a ranking, and the words that put it ahead of the runner-up. */
const { ranking } = defineProps<{
  title: string
  ranking: readonly Rank[]
  words: readonly { word: string; meant?: string; lead: number }[]
}>()
const winner = computed(() => ranking[0])
</script>

<template>
  <ResultCard :title>
    <p v-if="winner.posterior === 0">None of them could have written this.</p>
    <p v-else class="verdict" role="status">
      <strong>{{ winner.name }}</strong>
      <span class="muted number">{{ formatPercent(winner.posterior) }}</span>
    </p>
    <template v-if="words.length > 0">
      <p class="note">
        The words that decided it, with the log-likelihood that each gains over
        {{ ranking[1].name }}:
      </p>
      <ul class="bare-list" aria-label="Deciding words">
        <li v-for="({ word, meant, lead }, index) in words" :key="index">
          <span class="mono">{{ word }}</span>
          <span v-if="meant" class="muted">for {{ meant }}</span>
          <span class="lead number">+{{ formatNumber(lead, 1) }}</span>
        </li>
      </ul>
    </template>
    <slot />
  </ResultCard>
</template>

<style scoped>
.verdict {
  display: flex;
  align-items: baseline;
  gap: var(--space-3);
  margin-top: calc(-1 * var(--space-2));
  font-size: var(--text-lg);
  overflow-wrap: anywhere;
}

strong {
  font-size: var(--text-2xl);
  font-weight: 600;
  letter-spacing: -0.02em;
  line-height: 1.2;
}

ul,
li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 6px;
}

li {
  padding: 2px var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}

.lead {
  color: var(--accent);
  font-size: var(--text-sm);
  font-weight: 500;
}
</style>
