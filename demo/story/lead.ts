import { type Reply, together } from '../model/index.ts'
import { CAST, concerns, TASKS } from './cast.ts'
import { improvise } from './improvise.ts'
import { isDigest, isNotice, listOutcomes, outcomesOf, wordsOf } from './mail.ts'
import { afterPage, lateAnswer, show } from './pages.ts'
import { assign, type Part, read, type Scene } from './scene.ts'

const check: Scene = [
  together('First, what changed since 2.3.', read('README.md')),
  together(
    'Four changes. The three checks do not depend on each other, so they can run at once.',
    assign(CAST.tests.id, TASKS.tests),
    assign(CAST.benchmarks.id, TASKS.latency),
    assign(CAST.database.id, TASKS.review),
  ),
]

const retry: Scene = [
  ({ cue }) =>
    together(
      `${listOutcomes(cue)}\n\nI still need the response times, so I am asking again.`,
      assign(CAST.benchmarks.id, TASKS.latencyAgain),
    ),
]

const prepare: Scene = [
  together('Every check passes. Here are the figures.', show('report')),
  together(
    'Now the release itself. Some of this needs you: look in the inbox.',
    assign(CAST.rollout.id, TASKS.rollout),
    assign(CAST.database.id, TASKS.stage),
    assign(CAST.notes.id, TASKS.notes),
    assign(CAST.web.id, TASKS.rename),
  ),
]

const askToShip: Scene = [
  ({ cue }) => together(`${listOutcomes(cue)}\n\nThe last word is yours.`, show('approval')),
  ({ result }) => afterPage(result?.json, decide),
]

function decide({ decision, note }: Record<string, unknown>): Reply {
  if (decision !== 'approve') {
    return together('Holding the release for your change.', assign(CAST.notes.id, `${TASKS.revise} ${note ?? ''}`))
  }
  const remark = note ? `\n\nYour note goes with it: “${note}”` : ''
  return `**Tidepool 2.4 is approved and ready to ship.** All 412 tests pass, and forecasts are 5.6 times faster.${remark}`
}

/** The lead passes any other task on, so that the launcher has a delegation to show. */
const passOn: Scene = [
  ({ cue }) =>
    together(
      'I will ask Tests and Benchmarks for their view.',
      assign(CAST.tests.id, wordsOf(cue)),
      assign(CAST.benchmarks.id, wordsOf(cue)),
    ),
]

function afterDigest(cue: string): Scene {
  const replied = outcomesOf(cue).every(outcome => outcome.state === 'replied')
  if (concerns(cue, TASKS.latency)) return replied ? prepare : retry
  if (concerns(cue, TASKS.latencyAgain) && replied) return prepare
  if (concerns(cue, TASKS.rollout) || concerns(cue, TASKS.revise)) return askToShip
  return improvise(cue)
}

export const lead: Part = cue => {
  if (isDigest(cue)) return afterDigest(cue)
  if (isNotice(cue)) return improvise(cue)
  return lateAnswer(cue, decide) ?? (concerns(cue, TASKS.release) ? check : passOn)
}
