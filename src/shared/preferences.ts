import { z } from 'zod'
import type { JsonFormat } from './versioned-json'

export const THEMES = ['system', 'light', 'dark'] as const
export const ZOOM_STEPS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2] as const
export const MAX_PROCESSES = 64
export const MAX_RECENT_FILES = 10

/** What the window may change. */
export const adjustableSchema = z.object({
  theme: z.enum(THEMES),
  zoom: z
    .number()
    .min(Math.min(...ZOOM_STEPS))
    .max(Math.max(...ZOOM_STEPS)),
  /** Null gives one process a core. */
  processes: z.int().min(1).max(MAX_PROCESSES).nullable()
})

const preferencesSchema = adjustableSchema.extend({
  window: z.object({ width: z.int().min(1), height: z.int().min(1), maximized: z.boolean() }),
  recentFiles: z.array(z.string()).max(MAX_RECENT_FILES)
})

export type Preferences = z.infer<typeof preferencesSchema>

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'system',
  zoom: 1,
  processes: null,
  window: { width: 1200, height: 780, maximized: false },
  recentFiles: []
}

export const PREFERENCES_FORMAT: JsonFormat<typeof preferencesSchema> = {
  format: 'uncipher-settings',
  version: 1,
  noun: 'settings',
  schema: preferencesSchema
}
