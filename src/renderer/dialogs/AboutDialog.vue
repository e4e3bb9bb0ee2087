<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { api } from '../api'
import UiDialog from '../components/UiDialog.vue'

const about = computedAsync(() => api.about())

/** The credits use only headings, lists and paragraphs, and each stays plain text. */
const blocks = computed(() =>
  (about.value?.credits.trim().split(/\n{2,}/) ?? []).map((block) => ({
    heading: /^#+ (.*)/.exec(block)?.[1],
    items: block.startsWith('- ') ? block.split(/^- /m).slice(1) : undefined,
    text: block
  }))
)
</script>

<template>
  <UiDialog title="About Uncipher" :width="620">
    <p v-if="about">
      Version {{ about.version }}
      <span class="muted">· Electron {{ about.electron }} · MIT licence</span>
    </p>
    <section class="credits card stack" aria-label="Credits" tabindex="0">
      <template v-for="block in blocks" :key="block.text">
        <h3 v-if="block.heading">{{ block.heading }}</h3>
        <ul v-else-if="block.items">
          <li v-for="item in block.items" :key="item">{{ item }}</li>
        </ul>
        <p v-else>{{ block.text }}</p>
      </template>
    </section>
  </UiDialog>
</template>

<style scoped>
.credits {
  height: 380px;
  overflow: auto;
  font-size: var(--text-sm);
}

ul {
  display: grid;
  gap: var(--space-1);
  padding-left: var(--space-4);
}
</style>
