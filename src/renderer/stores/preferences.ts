import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { DEFAULT_PREFERENCES, ZOOM_STEPS } from '@shared/preferences'
import { api, onEvent } from '../api'

export const usePreferences = defineStore('preferences', () => {
  const current = shallowRef(DEFAULT_PREFERENCES)
  const cores = shallowRef(1)

  onEvent('preferences', (preferences) => (current.value = preferences))
  void api.getPreferences().then((reply) => {
    current.value = reply.preferences
    cores.value = reply.cores
  })

  async function stepZoom(direction: 1 | -1): Promise<void> {
    const steps = direction > 0 ? ZOOM_STEPS : ZOOM_STEPS.toReversed()
    const zoom = steps.find((step) => (step - current.value.zoom) * direction > 0)
    if (zoom) await api.setPreferences({ zoom })
  }

  return { current, cores, stepZoom }
})
