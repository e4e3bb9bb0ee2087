import { defineStore } from 'pinia'
import { ref } from 'vue'

export type DialogName = 'about' | 'shortcuts' | 'makePuzzle' | 'editText' | 'typeKey'

/** Which dialog is open, if any. */
export const useDialogs = defineStore('dialogs', () => ({ current: ref<DialogName>() }))
