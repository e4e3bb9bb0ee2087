import { onScopeDispose } from 'vue'
import { useLetters } from './stores/letters'

/** Shows letters on the board, by key entry, until it is called with none or its component ends. */
export function usePreview(): (shown?: readonly (string | undefined)[]) => void {
  const letters = useLetters()
  let isPreviewing = false

  function preview(shown?: readonly (string | undefined)[]): void {
    // Another's preview is not this one's to end.
    if (shown || isPreviewing) letters.preview = shown
    isPreviewing = shown !== undefined
  }

  onScopeDispose(preview)
  return preview
}
