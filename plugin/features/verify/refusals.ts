// Verifiers that could never work are refused before any work starts, with the fix.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { PoolVerifiers } from '../../../lib/contract/verification.ts'
import type { Snapshot } from '../../core/public.ts'
import { poolAt } from '../pools/directory.ts'
import type { PoolRow } from '../pools/queries.ts'
import { quoted } from '../sessions/names.ts'

type Workers = PoolRow['workers']
type Lookups = Pick<Snapshot, 'ledger' | 'agents' | 'titleOf' | 'config'>

/** Who may get a task for this target. A session is like a pool of one. */
export const workersAt = ({ ledger }: Lookups, target: string): Workers =>
  poolAt(ledger, target)?.workers ?? { kind: 'named', members: [target] }

const membersOf = (workers: Workers): string[] => (workers.kind === 'named' ? workers.members : [])

const unsupported = (message: string): HiveError => new HiveError('INVALID_ARGUMENT', message)

function assertReviewer({ agents, titleOf, config }: Lookups, workers: Workers, reviewers: Workers): void {
  for (const id of membersOf(reviewers)) {
    if (agents.runsElsewhere(id)) {
      throw unsupported(`The reviewer ${quoted(titleOf(id))} runs on another host. Choose one on this host.`)
    }
  }
  if (!config.tools.includes('reply')) {
    throw unsupported('A reviewer gives its verdict with the tool "reply". Add that to the "tools" setting.')
  }
  const [only, ...others] = membersOf(reviewers)
  if (only === undefined || others.length > 0 || !membersOf(workers).includes(only)) return
  throw new HiveError(
    'SELF_TARGET',
    `${quoted(titleOf(only))} would be the reviewer of its own work. Name another session, or a pool, as "reviewer".`,
  )
}

/** `reviewers` stands in for a pool that is not stored yet. */
export function assertVerifiable(lookups: Lookups, workers: Workers, asked: PoolVerifiers, reviewers?: Workers): void {
  const { agents, titleOf } = lookups
  const needsFolder = (['check', 'setup', 'protect'] as const).find(key => asked[key]?.length)
  if (!needsFolder && !asked.reviewer) return
  for (const id of membersOf(workers)) {
    const name = quoted(titleOf(id))
    if (agents.runsElsewhere(id)) {
      throw unsupported(
        `${name} runs on another host, and a "${needsFolder ?? 'reviewer'}" works only for a worker on this one. Send the task on that host, or leave it out.`,
      )
    }
    if (needsFolder && !agents.capabilitiesOf(id).hasLocalFolder) {
      throw unsupported(
        `${name} has no folder on this host, so a "${needsFolder}" has nowhere to run. Use a "reviewer", or another worker.`,
      )
    }
  }
  if (asked.reviewer) assertReviewer(lookups, workers, reviewers ?? workersAt(lookups, asked.reviewer))
}
