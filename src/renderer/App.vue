<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import NoticeStack from './components/NoticeStack.vue'
import WorkspaceTabs from './components/WorkspaceTabs.vue'
import AppDialogs from './dialogs/AppDialogs.vue'
import SolveWorkspace from './solve/SolveWorkspace.vue'
import { usePuzzle } from './solve/stores/puzzle'
import SolveActions from './solve/toolbar/SolveActions.vue'
import { useWorkspace } from './stores/workspace'

const LabWorkspace = defineAsyncComponent(() => import('./lab/LabWorkspace.vue'))
const workspace = useWorkspace()
const puzzle = usePuzzle()

useTitle(() => {
  const { name, edited } = puzzle.state.document
  return name ? `${name}${edited ? ' (edited)' : ''} – Uncipher` : 'Uncipher'
})
</script>

<template>
  <div v-if="puzzle.isConnected" class="app">
    <header class="row">
      <WorkspaceTabs />
      <SolveActions v-if="workspace.current === 'solve'" />
    </header>
    <main>
      <div id="workspace" role="tabpanel" :aria-labelledby="`${workspace.current}-tab`">
        <KeepAlive>
          <SolveWorkspace v-if="workspace.current === 'solve'" />
          <LabWorkspace v-else />
        </KeepAlive>
      </div>
      <NoticeStack />
      <AppDialogs />
    </main>
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

header {
  flex-wrap: wrap;
  gap: 0 var(--space-1);
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
  user-select: none;
}

/* Zoomed far in, the buttons keep only their icons. */
@media (width < 820px) {
  header > :deep(.button:has(svg)) {
    gap: 0;
    font-size: 0;
  }
}

/* At 200% they still keep to one row. */
@media (width < 560px) {
  header {
    gap: 0;
    padding: 0 var(--space-1);
  }

  header > :deep(:is(.tabs, .mode)) {
    margin-inline: 0;
  }

  header > :deep(.button) {
    width: 27px;
    padding: 0;
  }

  header :deep(:is([role='tab'], .segmented label)) {
    padding: 0 6px;
  }
}

#workspace {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
