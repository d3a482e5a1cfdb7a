import { defineConfig } from 'tsdown'

export default defineConfig([{ entry: { index: 'plugin/index.ts' }, platform: 'node', dts: false }])
