import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: { include: ['{bench,cli,components,demo,lib,plugin}/**/*.test.{ts,tsx}'] },
})
