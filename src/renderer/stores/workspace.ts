import { defineStore } from 'pinia'
import { ref } from 'vue'

export type Workspace = 'solve' | 'lab'

/** Which of the two tabs is in front. */
export const useWorkspace = defineStore('workspace', () => ({ current: ref<Workspace>('solve') }))
