// Checks what a person gave for a pool.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { PoolSettings } from '../../../lib/contract/pools.ts'
import { PoolVerifiers } from '../../../lib/contract/verification.ts'
import type { Sessions } from '../sessions/types.ts'
import type { PoolRow } from './queries.ts'

type Workers = PoolRow['workers']

const FRESH_KEYS = ['cwd', 'size', 'role', 'preset', 'model', 'agent', 'worktree'] as const

const EITHER = 'Give either "members", or "cwd" and "size" for a fresh session for each task.'

/** What is left out stays as in `before`. A pool changes its kind where it is given all that the other kind needs. */
export async function workersOf(sessions: Sessions, given: PoolSettings, before?: Workers): Promise<Workers> {
  const freshKeys = FRESH_KEYS.filter(key => given[key] !== undefined)
  if (given.members) {
    if (freshKeys.length > 0) {
      throw new HiveError('INVALID_ARGUMENT', `A pool of named members takes no "${freshKeys[0]}". ${EITHER}`)
    }
    const members = await Promise.all(given.members.map(async name => (await sessions.resolve(name)).id))
    return { kind: 'named', members: [...new Set(members)] }
  }
  if (before && freshKeys.length === 0) return before

  const kept = before?.kind === 'fresh' ? before : undefined
  const { cwd = kept?.cwd, size = kept?.size, worktree = kept?.worktree ?? false } = given
  if (cwd === undefined || size === undefined) {
    const cause = before ? 'This pool has named members' : `The pool has no "${cwd === undefined ? 'cwd' : 'size'}"`
    throw new HiveError('INVALID_ARGUMENT', `${cause}. ${EITHER}`)
  }
  const text = (key: 'role' | 'preset' | 'model' | 'agent'): string | undefined =>
    (given[key] ?? kept?.[key]) || undefined
  const session = {
    cwd,
    role: text('role'),
    preset: text('preset'),
    model: text('model'),
    agent: text('agent'),
    worktree,
  }
  return { kind: 'fresh', ...session, size, cwd: await sessions.check(session) }
}

/** What is left out stays as in `before`, and an empty text or list clears its field. */
export function verifiersOf(given: PoolSettings, before: PoolVerifiers = {}): PoolVerifiers {
  const entries = PoolVerifiers.keyof().options.map(key => [key, given[key] ?? before[key]] as const)
  return Object.fromEntries(entries.filter(([, value]) => typeof value === 'number' || value?.length))
}
