import { parse, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'

const alias = { '@shared': resolve('src/shared') }

// Libraries are bundled, which starts faster than a search of node_modules. Their notices go along.
const bundled = { externalizeDeps: false, license: { fileName: 'LICENSES.md' } }

/** The workers and the command line are each built apart, in memory. Each needs its own list of notices. */
const separateNotices: Plugin = {
  name: 'separate-notices',
  config: ({ build }) =>
    build?.write === false
      ? {
          build: {
            license: {
              fileName: `chunks/${parse(build.rolldownOptions?.input as string).name}.LICENSES.md`
            }
          }
        }
      : null
}

/** Node starts a CommonJS file sooner than a module, and only such a file can run from a code cache. */
const commonJsFolder: Plugin = {
  name: 'common-js-folder',
  apply: ({ build }) => build?.write !== false,
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
  }
}

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [separateNotices, commonJsFolder],
    build: {
      ...bundled,
      // The command line also runs on plain Node, which is older than Electron's.
      target: 'node20.19',
      rolldownOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts' },
        output: {
          format: 'cjs',
          strict: true,
          dynamicImportInCjs: false,
          entryFileNames: '[name].js',
          chunkFileNames: 'chunks/[name]-[hash].js',
          // A file of ASCII alone is read faster, and takes half the memory.
          charset: 'ascii',
          comments: false,
          // The compiler folds a constant into hot loops, but not a variable.
          topLevelVar: false
        },
        // Building the workers takes most of the time, which is no cause for a warning.
        checks: { bundlerTimings: false }
      }
    }
  },
  preload: {
    resolve: { alias },
    build: {
      externalizeDeps: false,
      // A sandboxed preload must be a single CommonJS file.
      rolldownOptions: {
        input: { index: 'src/main/preload.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' }
      }
    }
  },
  renderer: {
    resolve: { alias },
    plugins: [vue()],
    // The content security policy allows no data: fonts, so nothing is inlined.
    // The page is read from disk, where a large chunk costs no download.
    build: {
      license: bundled.license,
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 800
    }
  }
})
