// Archives a temporary session once nothing can come back to it.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Engine } from '../../core/engine.ts'
import type { Sessions } from '../sessions/types.ts'
import { TemporaryTable } from './queries.ts'

export type Temporary = {
  /** As `Sessions.create`, and heeds `temporary`. Such a session stays at least until it has had a task. */
  create: Sessions['create']
  /** Makes a session temporary that has had its task, or needs none. */
  adopt(sessionId: string): void
}

export function createTemporary({ engine, sessions }: { engine: Engine; sessions: Sessions }): Temporary {
  const { ledger, agents, lanes, features, run } = engine
  const table = ledger.table(TemporaryTable)
  const known = new Set(table.all().map(row => row.sessionId))
  const due = new Set<string>()

  function isSpent(id: string): boolean {
    if (!table.get(id)?.used || agents.status(id) === 'running' || lanes.isBehind(id)) return false
    return !table.isInUse(id) && !features.some(feature => feature.keeps?.(engine.snapshot(), id))
  }

  function forget(id: string): void {
    const row = table.get(id)
    if (row) table.remove(row)
    known.delete(id)
  }

  async function archiveIfSpent(id: string): Promise<void> {
    await lanes.caughtUp(id)
    due.delete(id)
    if (!isSpent(id)) return
    try {
      await sessions.archive(id)
    } catch (fault) {
      // A profile that cannot archive says so in the health report. Any other fault is tried again at the next start.
      if (!(fault instanceof HiveError && (fault.code === 'UNSUPPORTED' || fault.code === 'NOT_FOUND'))) throw fault
    }
    forget(id)
  }

  function review(id: string): void {
    if (!known.has(id) || due.has(id)) return
    due.add(id)
    lanes.add(`temporary ${id}`, () => archiveIfSpent(id))
  }

  function reviewAfterCommit(id: string): void {
    if (known.has(id)) ledger.afterCommit(() => review(id))
  }

  function add(sessionId: string, used: boolean): void {
    known.add(sessionId)
    if (!table.get(sessionId)) run(() => table.add({ sessionId, used }))
    reviewAfterCommit(sessionId)
  }

  engine.use({
    on: {
      'task.created'(_tx, { target, kind }) {
        const row = known.has(target) && kind !== 'notice' ? table.get(target) : undefined
        if (row && !row.used) table.update(row, { used: true })
      },
      'session.changed': (_tx, id) => reviewAfterCommit(id),
      // What a feature keeps a session for shows on its task, such as changes that wait for a decision.
      'task.changed': (_tx, { target }) => reviewAfterCommit(target),
    },
  })

  const stop = agents.on(fact => {
    const { sessionId: id } = fact
    if (!known.has(id)) return
    const gone = fact.type === 'session-deleted' || (fact.type === 'session-changed' && fact.facts.archived)
    if (gone) lanes.add(`temporary ${id}`, () => forget(id))
    else if (fact.type === 'status') review(id)
  })
  engine.signal.addEventListener('abort', stop)
  for (const id of known) review(id)

  return {
    async create({ temporary, ...spec }, idempotencyKey) {
      const session = await sessions.create(spec, idempotencyKey)
      if (temporary) add(session.id, false)
      return session
    },
    adopt: sessionId => add(sessionId, true),
  }
}
