<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch, type Component } from 'vue'
import UiSegmented from '../../components/UiSegmented.vue'

/** A page with several views, each a `LabPage` that passes on its `views` slot. */
const { views } = defineProps<{ title: string; views: Record<string, Component> }>()

const options = Object.keys(views).map((name) => ({ value: name, label: name }))
const current = ref(options[0].value)
const root = useTemplateRef('root')

// Each view has its own copy of the switch, and the keyboard's focus must move to it.
watch(current, async () => {
  await nextTick()
  root.value?.querySelector<HTMLElement>('.views :checked')?.focus()
})
</script>

<template>
  <div ref="root" class="switcher">
    <KeepAlive>
      <component :is="views[current]" :title>
        <template #views>
          <UiSegmented v-model="current" class="views" label="View" :options />
        </template>
      </component>
    </KeepAlive>
  </div>
</template>

<style scoped>
.switcher {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
