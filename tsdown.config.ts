import { defineConfig } from 'tsdown'
import { clientBundle } from './plugin/client/bundle.config.ts'

export default defineConfig([
  { entry: { index: 'plugin/index.ts', api: 'lib/api/index.ts', cli: 'cli/main.ts' }, platform: 'node', dts: true },
  clientBundle,
])
