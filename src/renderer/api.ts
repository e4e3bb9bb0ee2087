import { onScopeDispose } from 'vue'
import type { Reply } from '@shared/bridge'
import { InputError } from '@shared/input-error'
import type { Api, Events, OperationName } from '@shared/protocol'

/** What the preload exposes. */
interface Bridge {
  readonly operations: Record<OperationName, (input: unknown) => Promise<Reply>>
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void
  pathOf(file: File): Promise<string>
}

const bridge = (window as unknown as { uncipher: Bridge }).uncipher

/** Main's operations. One that fails rejects with an InputError whose message is fit to show. */
export const api = Object.fromEntries(
  Object.entries(bridge.operations).map(([name, invoke]) => [
    name,
    async (input: unknown) => {
      const reply = await invoke(input)
      if (!reply.ok) throw new InputError(reply.message)
      return reply.value
    }
  ])
) as Api

/** Listens to main until the calling component or store ends. */
export function onEvent<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void
): void {
  onScopeDispose(bridge.on(name, listener))
}

/** The paths of the dropped files that are on disk. Main will accept these paths from now on. */
export async function droppedPaths(event: DragEvent): Promise<string[]> {
  const files = Array.from(event.dataTransfer?.files ?? [])
  const paths = await Promise.all(files.map((file) => bridge.pathOf(file)))
  return paths.filter(Boolean)
}
