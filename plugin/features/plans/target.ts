import type { CheckedPool } from '../pools/index.ts'

/** An unknown target is a fault only for a task that must start: one that has replied may outlive its session. */
export type Target = { id: string } | { pool: CheckedPool } | { refusal: string }
