import { join } from 'node:path'
import { main as compile } from 'assemblyscript/asc'
import { APP_ROOT } from '../src/main/files/resources'

/** The WebAssembly of assembly/gibbs.ts. */
export async function compileKernel(): Promise<Uint8Array> {
  let binary: Uint8Array | undefined
  const options = [
    '-O3',
    '--enable',
    'simd',
    '--runtime',
    'stub',
    '--noAssert',
    '-o',
    'kernel.wasm'
  ]
  const { error } = await compile([join(APP_ROOT, 'assembly', 'gibbs.ts'), ...options], {
    stderr: process.stderr,
    writeFile(_name, contents) {
      if (contents instanceof Uint8Array) binary = contents
    }
  })
  if (!binary) throw new Error('The kernel did not compile.', { cause: error })
  return binary
}
