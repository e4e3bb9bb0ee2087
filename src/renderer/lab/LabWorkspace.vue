<script setup lang="ts">
import { Binary, Dices, Fingerprint, GraduationCap, Grid3x3, WandSparkles } from '@lucide/vue'
import CodesPage from './codes/CodesPage.vue'
import GeneratePage from './generate/GeneratePage.vue'
import './lab.css'
import MatricesPage from './matrices/MatricesPage.vue'
import { type LabPageId, useLabNavigation } from './navigation'
import OddsPage from './odds/OddsPage.vue'
import TrainPage from './train/TrainPage.vue'
import WhoPage from './who/WhoPage.vue'

const PAGES = {
  train: { title: 'Train', icon: GraduationCap, component: TrainPage },
  matrices: { title: 'Matrices', icon: Grid3x3, component: MatricesPage },
  generate: { title: 'Generate', icon: WandSparkles, component: GeneratePage },
  odds: { title: 'Word odds', icon: Dices, component: OddsPage },
  codes: { title: 'Code lengths', icon: Binary, component: CodesPage },
  who: { title: 'Who wrote this?', icon: Fingerprint, component: WhoPage }
} satisfies Record<LabPageId, unknown>

const navigation = useLabNavigation()
</script>

<template>
  <div class="lab">
    <nav aria-label="Lab tools">
      <button
        v-for="({ title, icon }, id) in PAGES"
        :key="id"
        type="button"
        class="row"
        :aria-label="title"
        :title
        :aria-current="id === navigation.page ? 'page' : undefined"
        @click="navigation.page = id"
      >
        <component :is="icon" :size="16" aria-hidden="true" />
        <span>{{ title }}</span>
      </button>
    </nav>
    <KeepAlive>
      <component :is="PAGES[navigation.page].component" />
    </KeepAlive>
  </div>
</template>

<style scoped>
.lab {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

nav {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
  user-select: none;
}

button {
  height: var(--control-height);
  padding: 0 var(--space-3);
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 500;
}

button:hover {
  background: var(--hover);
  color: var(--text);
}

button[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
}

/* A second row would leave little room for the page. */
@media (width < 720px) {
  button:not([aria-current]) span {
    display: none;
  }
}

@media (width >= 1180px) {
  .lab {
    grid-template: minmax(0, 1fr) / 184px minmax(0, 1fr);
  }

  nav {
    flex-flow: column;
    padding: var(--space-5) var(--space-3);
    border-right: 1px solid var(--line);
    border-bottom: 0;
  }
}
</style>
