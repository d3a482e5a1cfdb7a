import { CORE_SCHEMA } from './core.ts'
import { SESSION_MODEL_SCHEMA } from './session-model.ts'

/** The step from format 1: the core's tables first, then those of each feature. */
export const FORMAT_2 = [
  CORE_SCHEMA, //
  SESSION_MODEL_SCHEMA,
].join('\n')
