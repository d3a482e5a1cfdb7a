import { defineConfig } from 'tsdown'
import { clientBundle } from './plugin/client/bundle.config.ts'

export default defineConfig([
  {
    entry: { index: 'plugin/index.ts', api: 'lib/api/index.ts', cli: 'cli/main.ts' },
    platform: 'node',
    dts: true,
    // Node keeps a module's source in memory, at two bytes a character if any one of them needs that.
    outputOptions: { charset: 'ascii' },
  },
  clientBundle,
])
