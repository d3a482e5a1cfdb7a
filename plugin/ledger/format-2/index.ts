import { CORE_SCHEMA } from './core.ts'

/** The step from format 1: the core's tables first, then those of each feature. */
export const FORMAT_2 = [
  CORE_SCHEMA, //
].join('\n')
