import { defineStore } from 'pinia'
import { ref } from 'vue'

export type LabPageId = 'train' | 'matrices' | 'generate' | 'odds' | 'codes' | 'who'

/** Which page is in front, and the models of the pages that others link to. */
export const useLabNavigation = defineStore('lab-navigation', () => {
  const page = ref<LabPageId>('train')
  const models = ref({ matrices: 'classic', generate: 'en' })

  function show(target: keyof typeof models.value, model: string): void {
    models.value[target] = model
    page.value = target
  }

  return { page, models, show }
})
