// Holds the hive to its promises for verified work. What the maintainer was shown is checked against git and the model.

import { type Spending, spendingBetween } from '../budgets.ts'
import {
  ATTEMPTS,
  BUDGET,
  branchOf,
  CHECK_OUTPUT,
  type Change,
  changesIn,
  contentOf,
  FIRST_FILES,
  fileOf,
  noteOf,
  POOL_SIZES,
} from './changes.ts'
import type { History, Tip } from './history.ts'
import type { Shown, Upkeep } from './maintainer.ts'
import type { Said } from './model.ts'

export type LibraryEvidence = {
  changes: Map<string, Change>
  said: Said[]
  upkeep: Upkeep
  /** What the maintainer is shown after a last restart. */
  morning: Map<string, Shown>
  history: History
}

/** Once the budget is spent, each running session may end its step, and each started agent its turn of two. */
const MOST_STEPS_OVER = POOL_SIZES.builders + POOL_SIZES.critics + 2 * POOL_SIZES.bots

const mostAttempts = ({ kind }: Change): number =>
  kind === 'hopeless' ? ATTEMPTS : kind === 'idle' || kind === 'sequel' ? 1 : 2

function* faultsOfOutcome(change: Change, { said, upkeep, morning }: LibraryEvidence): Generator<string> {
  const shown = upkeep.shown.get(change.id)
  if (!shown) return yield 'no outcome'
  if (JSON.stringify(morning.get(change.id)) !== JSON.stringify(shown)) yield 'two outcomes'
  const own = said.filter(each => each.change === change.id)
  const { outcome, text, verification } = shown
  const [expected, state] = change.kind === 'hopeless' ? ['CHECK_FAILED', 'failed'] : ['replied', 'passed']
  if (outcome !== expected || verification?.state !== state) yield `untrue outcome (${outcome} ${text})`
  else if (outcome === 'replied') {
    const last = own.findLastIndex(({ claim }) => claim)
    if (!text.endsWith(own[last]?.claim ?? '?')) yield `untrue outcome (${text} is not its last claim)`
    if (!own.slice(last).some(({ approves }) => approves)) yield 'untrue outcome (no reviewer approved its last claim)'
  }
  if ((verification?.attempts ?? 0) > mostAttempts(change)) yield `attempt lost (it took ${verification?.attempts})`
}

function* faultsOfFiles(change: Change, { upkeep, history }: LibraryEvidence): Generator<string> {
  const [main] = history.tips.get('main') as [Tip]
  const tips = history.tips.get(branchOf(change.plan)) ?? []
  const outcome = upkeep.shown.get(change.id)?.outcome
  const holds = ({ files }: Tip): boolean =>
    files.get(fileOf(change)) === contentOf(change) &&
    (change.kind !== 'conflict' || Boolean(files.get('NOTES.md')?.includes(noteOf(change))))
  const commitsIn = ({ subjects }: Tip): number => subjects.flatMap(changesIn).filter(id => id === change.id).length

  if ([main, ...tips].some(tip => commitsIn(tip) > 1)) yield 'landed twice'
  if (outcome === undefined || change.kind === 'idle') return
  if (outcome === 'replied' && !tips.some(holds)) yield 'untrue outcome (it never landed whole)'
  if (outcome !== 'replied' && tips.some(commitsIn)) yield 'untrue outcome (it failed, and landed)'
  if (outcome === 'replied' && !upkeep.dropped.has(change.id)) {
    if (!holds(main)) yield 'file lost (it is not on main)'
  } else if (main.files.has(fileOf(change))) yield 'dropped work merged'
  else if (!history.keptPaths.has(fileOf(change))) yield 'file lost (no ref keeps it)'
}

function* faultsOfTip(branch: string, { commit, passes, files }: Tip): Generator<string> {
  if (!passes) yield `tip fails: ${branch} was at ${commit}`
  if (files.has(CHECK_OUTPUT)) yield `not work: ${branch} at ${commit} holds what a check wrote`
  for (const [path, text] of Object.entries(FIRST_FILES)) {
    if (path.startsWith('test/') && files.get(path) !== text) yield `test changed: ${path} on ${branch} at ${commit}`
  }
}

/** A step that was asked for again counts once: no host hears what the first try used. */
export function librarySpending({ changes, said, upkeep }: LibraryEvidence): Spending[] {
  const steps = new Map(said.map(({ change, step, at }) => [`${change} ${step}`, { change, at }]))
  const billed = [...steps.values()].map(({ change, at }) => ({ plan: changes.get(change)?.plan ?? '', at }))
  return spendingBetween(billed, upkeep.continues)
}

/** Each fault is a kind, and then the particulars. */
export function* judgeLibrary(evidence: LibraryEvidence): Generator<string> {
  const { changes, upkeep, history } = evidence
  for (const change of changes.values()) {
    for (const kind of [...faultsOfOutcome(change, evidence), ...faultsOfFiles(change, evidence)])
      yield `${kind}: change ${change.id} (${change.pool}, ${change.kind})`
  }
  for (const [branch, tips] of history.tips) for (const tip of tips) yield* faultsOfTip(branch, tip)
  const [main] = history.tips.get('main') as [Tip]
  for (const file of upkeep.committed) if (!main.files.has(file)) yield `file lost: the maintainer's ${file}`
  if (history.draft !== upkeep.draft) yield "file lost: the maintainer's uncommitted draft"
  for (const line of history.leftovers) yield `left behind: ${line}`
  for (const { plan, steps } of librarySpending(evidence)) {
    if (steps > BUDGET + MOST_STEPS_OVER)
      yield `budget passed: plan ${plan} took ${steps} steps on a budget of ${BUDGET}`
  }
}
