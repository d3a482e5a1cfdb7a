import { CORE_SCHEMA } from './core.ts'
import { IDEMPOTENCY_SCHEMA } from './idempotency.ts'

/** The step from format 2: the core's tables first, then those of each feature. */
export const FORMAT_3 = [
  CORE_SCHEMA, //
  IDEMPOTENCY_SCHEMA,
].join('\n')
