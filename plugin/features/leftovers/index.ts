// Ends the processes that a session left running, once it is archived. A session that a person made in DSH keeps its own.

import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'
import type { FeatureNeeds } from '../needs.ts'

class MadeSessionTable extends Table<{ sessionId: string }> {
  constructor(sql: Connection) {
    super(sql, { name: 'madeSessions', key: 'sessionId' })
  }

  ids = (): string[] => this.sql.values('SELECT sessionId FROM madeSessions').flat() as string[]
}

export function endLeftovers({ engine, ledger, sessions, processes, report }: FeatureNeeds): void {
  const made = ledger.table(MadeSessionTable)
  const ending = new Set<string>()

  async function end(id: string): Promise<void> {
    if (ending.has(id) || !made.get(id)) return
    ending.add(id)
    await processes.end(({ sessionId }) => sessionId === id).finally(() => ending.delete(id))
    // The row stays until now, so that the next start ends them if the host stops first.
    const row = !engine.signal.aborted && made.get(id)
    if (row) made.remove(row)
  }

  async function endThoseOfLastStart(): Promise<void> {
    const ids = made.ids()
    await sessions.upToDate()
    if (!engine.signal.aborted) await Promise.all(ids.filter(id => sessions.get(id)?.archived).map(end))
  }

  sessions.use({
    async check() {},
    async create(spec, next) {
      const session = await next(spec)
      made.add({ sessionId: session.id })
      return session
    },
  })
  const stop = engine.agents.on(fact => {
    const isGone = fact.type === 'session-deleted' || (fact.type === 'session-changed' && fact.facts.archived)
    if (isGone) end(fact.sessionId).catch(report)
  })
  engine.signal.addEventListener('abort', stop)
  endThoseOfLastStart().catch(report)
}
