// A stage in English, for a terminal or a pull request.

import { ui } from '../messages/ui.ts'
import type { Stage } from './stages.ts'

/** These keep the API's own word, which `--state` takes too. */
const AS_IN_THE_API: Partial<Record<Stage, string>> = { done: 'done' }

export const stageWords = (stage: Stage): string => AS_IN_THE_API[stage] ?? ui.state[stage].toLowerCase()
