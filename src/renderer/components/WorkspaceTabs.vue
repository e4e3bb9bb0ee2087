<script setup lang="ts">
import { useWorkspace, type Workspace } from '../stores/workspace'

const NAMES: Record<Workspace, string> = { solve: 'Solve', lab: 'Lab' }
const workspace = useWorkspace()

function showOther(): void {
  workspace.current = workspace.current === 'solve' ? 'lab' : 'solve'
  document.getElementById(`${workspace.current}-tab`)?.focus()
}
</script>

<template>
  <div class="tabs" role="tablist" aria-label="Workspace" @keydown.left.right="showOther">
    <button
      v-for="(name, id) in NAMES"
      :id="`${id}-tab`"
      :key="id"
      type="button"
      role="tab"
      aria-controls="workspace"
      :aria-selected="id === workspace.current"
      :tabindex="id === workspace.current ? 0 : -1"
      @click="workspace.current = id"
    >
      {{ name }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  margin-right: var(--space-3);
}

button {
  position: relative;
  height: 46px;
  padding: 0 var(--space-3);
  border-radius: var(--radius);
  outline-offset: -6px;
  color: var(--text-muted);
  font-weight: 600;
}

button:hover,
[aria-selected='true'] {
  color: var(--text);
}

[aria-selected='true']::after {
  content: '';
  position: absolute;
  inset: auto var(--space-3) -1px;
  height: 2px;
  background: var(--accent);
}

@media (height < 420px) {
  button {
    height: 38px;
  }
}
</style>
