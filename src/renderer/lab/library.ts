import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { BUNDLED_MODELS } from '@shared/model/bundled'
import type { LibraryEntry } from '@shared/model/model-info'
import { api, onEvent } from '../api'
import { useNotices } from '../stores/notices'

/** The user's models, kept up to date, and with them every model that a tool can use. */
export const useLibrary = defineStore('library', () => {
  const notices = useNotices()
  const entries = shallowRef<LibraryEntry[]>([])
  const own = computed(() => entries.value.filter(({ details }) => details))
  const all = computed(() => [...own.value, ...BUNDLED_MODELS])

  async function refresh(): Promise<void> {
    entries.value = await api.labLibrary()
  }

  function nameOf(id: string): string | undefined {
    return all.value.find((model) => model.id === id)?.name
  }

  onEvent('labLibraryChanged', () => void refresh().catch(notices.showError))
  refresh().catch(notices.showError)
  return { entries, own, all, refresh, nameOf }
})
