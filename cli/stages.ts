// Where a task is, or what is known of its result, in the dashboard's words.

import type { Relay } from '../lib/api/index.ts'
import type { TaskLanding } from '../lib/contract/landing.ts'
import { stageWords } from '../lib/view/stage-words.ts'
import { attemptOf, type Stage, stageOf } from '../lib/view/stages.ts'

export const stageText = (relay: Relay, landing?: TaskLanding): string => stageWords(stageOf(relay, landing))

export function attemptText(relay: Relay): string {
  const attempt = attemptOf(relay)
  return attempt ? `attempt ${attempt.at} of ${attempt.of}` : ''
}

/** Such as `3 verified; 1 no changes`. */
export const tallyText = (counts: [Stage, number][]): string =>
  counts.map(([stage, count]) => `${count} ${stageWords(stage)}`).join('; ')

export const countsOf = (stages: Stage[]): [Stage, number][] =>
  [...Map.groupBy(stages, stage => stage)].map(([stage, all]) => [stage, all.length])
