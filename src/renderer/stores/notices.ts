import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { InputError } from '@shared/input-error'
import type { Notice } from '@shared/protocol'
import { onEvent } from '../api'

const INFO_MILLISECONDS = 3500
const MAX_NOTICES = 3

/** Short messages at the foot of the window. News fades; an error stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const notices = shallowRef<Notice[]>([])

  function dismiss(notice: Notice): void {
    notices.value = notices.value.filter((other) => other !== notice)
  }

  function add(notice: Notice): void {
    const kept = notices.value.filter(({ tone, text }) => tone === 'error' && text !== notice.text)
    notices.value = [...kept, notice].slice(-MAX_NOTICES)
    if (notice.tone === 'info') setTimeout(dismiss, INFO_MILLISECONDS, notice)
  }

  function show(text: string): void {
    add({ tone: 'info', text })
  }

  function showError(error: unknown): void {
    if (!(error instanceof InputError)) console.error(error)
    add({ tone: 'error', text: error instanceof Error ? error.message : String(error) })
  }

  onEvent('notice', add)
  return { notices, add, show, showError, dismiss }
})
