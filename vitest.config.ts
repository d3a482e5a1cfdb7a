import { defineConfig } from 'vitest/config'

// These need a program that a fresh clone lacks, such as nats-server, or start git thousands of times.
// `--mode slow` runs them, and no others.
const SLOW = 'plugin/**/*.slow.test.ts'

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@': import.meta.dirname } },
  test:
    mode === 'slow'
      ? { include: [SLOW] }
      : {
          include: ['{bench,cli,components,demo,lib,plugin}/**/*.test.{ts,tsx}'],
          exclude: [SLOW],
          testTimeout: 60_000,
          // By default one core is left idle, which on two cores doubles the time.
          maxWorkers: '100%',
        },
}))
