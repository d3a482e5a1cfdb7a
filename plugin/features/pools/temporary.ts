// Ends a temporary session's processes once its work is over, and archives it once nothing can come back to it.
// Of those that wait in between, only the latest stay loaded.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import { heartbeat } from '../../core/public.ts'
import type { FeatureNeeds } from '../needs.ts'
import type { NewSession } from '../sessions/types.ts'
import { TemporaryTable } from './queries.ts'

/** How many finished sessions stay loaded. The latest are the ones that a person is likely to have open. */
export const MAX_RESTING = 32

/** DSH never stored a session that a kill cut short. */
const NOTHING_TO_ARCHIVE = ['UNSUPPORTED', 'NOT_FOUND', 'TARGET_NOT_FOUND']

export type Temporary = {
  /**
   * As `Sessions.create`, and heeds `temporary`: such a session stays at least until it has had a task.
   * Every session is temporary until it is whole, so one that is left half made is archived.
   */
  create(spec: NewSession, idempotencyKey?: string): Promise<Session>
  /** Makes a session temporary while it is still being made, and keeps it until `release` or a restart. */
  reserve(sessionId: string): void
  /** From here on it is archived unless it has work. Call it in the transaction that gives it its task. */
  release(sessionId: string): void
  /** Adds a reason to keep a session. It is asked again on `session.changed`, and on `task.changed` for its tasks. */
  keepWhile(isNeeded: (sessionId: string) => boolean): void
}

export function createTemporary({ engine, sessions, processes }: FeatureNeeds): Temporary {
  const { ledger, agents, lanes, run } = engine
  const table = ledger.table(TemporaryTable)
  const known = new Set(table.all().map(row => row.sessionId))
  const due = new Set<string>()
  const reasonsToKeep: ((sessionId: string) => boolean)[] = []
  /** The sessions whose processes were ended since their last turn. */
  const swept = new Set<string>()
  /** The loaded sessions whose work is over, oldest first. */
  const resting = new Set<string>()

  const reserved = new Set<string>()

  const isAtRest = (id: string): boolean =>
    !reserved.has(id) &&
    table.get(id)?.used === true &&
    agents.status(id) !== 'running' &&
    !lanes.isBehind(id) &&
    !table.hasWork(id)

  const isNeeded = (id: string): boolean => table.canBeReturnedTo(id) || reasonsToKeep.some(keeps => keeps(id))

  /** A result or a review can keep a session for days, and a server that it left behind must not run that long. */
  async function sweep(id: string): Promise<void> {
    if (swept.has(id)) return
    swept.add(id)
    for (const work of agents.backgroundWork(id)) agents.stopBackgroundWork(id, work.id)
    await processes.end(({ kind, sessionId }) => kind === 'shell' && sessionId === id && swept.has(id))
  }

  /** Mail wakes an unloaded session. Unloading runs in the session's lane, so none is offered to it meanwhile. */
  function rest(id: string): void {
    if (agents.status(id) !== 'cold') resting.add(id)
    const [oldest] = resting
    if (!oldest || resting.size <= MAX_RESTING) return
    resting.delete(oldest)
    lanes.add(oldest, async () => {
      if (!table.hasWork(oldest)) await agents.unload(oldest).catch(engine.report)
    })
  }

  function forget(id: string): void {
    const row = table.get(id)
    if (row) table.remove(row)
    known.delete(id)
    swept.delete(id)
    resting.delete(id)
  }

  async function archiveIfSpent(id: string): Promise<void> {
    await lanes.caughtUp(id)
    due.delete(id)
    if (!isAtRest(id)) return
    if (isNeeded(id)) {
      sweep(id).catch(engine.report)
      return rest(id)
    }
    try {
      await sessions.archive(id)
    } catch (fault) {
      // A profile that cannot archive says so in the health report. Any other fault is tried again at the next start.
      if (!(fault instanceof HiveError && NOTHING_TO_ARCHIVE.includes(fault.code))) throw fault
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

  function add(sessionId: string): void {
    known.add(sessionId)
    if (!table.get(sessionId)) run(() => table.add({ sessionId, used: true }))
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
    else if (fact.type === 'turn-started') for (const ids of [swept, resting]) ids.delete(id)
    else if (fact.type === 'status') review(id)
  })
  engine.signal.addEventListener('abort', stop)
  for (const id of known) review(id)

  function reserve(sessionId: string): void {
    reserved.add(sessionId)
    add(sessionId)
  }

  function release(sessionId: string): void {
    ledger.afterCommit(() => reserved.delete(sessionId))
    add(sessionId)
  }

  // DSH keeps a session that it could not store, and may store it later. So on a full disk none is begun.
  sessions.use({
    async check() {},
    async create(spec, next) {
      run(heartbeat)
      return next(spec)
    },
  })

  return {
    async create({ temporary, ...spec }, idempotencyKey) {
      let begun: string | undefined
      const onBegun = (id: string): void => {
        begun = id
        reserve(id)
      }
      const onMade = (id: string): void => {
        const row = table.get(id)
        if (!temporary) forget(id)
        else if (row) table.update(row, { used: false })
        ledger.afterCommit(() => reserved.delete(id))
      }
      return sessions.create({ ...spec, onBegun }, idempotencyKey, onMade).catch(fault => {
        const id = begun
        if (id && reserved.has(id)) lanes.add(`temporary ${id}`, () => run(() => release(id)))
        throw fault
      })
    },
    reserve,
    release,
    keepWhile: isNeeded => void reasonsToKeep.push(isNeeded),
  }
}
