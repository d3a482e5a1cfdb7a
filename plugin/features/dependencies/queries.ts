import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

/** `relayId` comes after `afterId`, which is the latest relay of the earlier task. It is `met` once that has replied. */
export type DependencyRow = { seq: number; id: string; relayId: string; afterId: string; met: boolean }

export class DependencyTable extends Table<DependencyRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'dependencies', key: 'id', flags: ['met'] })
  }

  /** What a relay comes after, in the order in which its sender named them. */
  earlierIds(relayId: string): string[] {
    return this.where('relayId = ? ORDER BY seq', relayId).map(({ afterId }) => afterId)
  }

  unmet(relayId: string): DependencyRow[] {
    return this.where('relayId = ? AND met = 0 ORDER BY seq', relayId)
  }

  hasUnmet(relayId: string): boolean {
    return this.exists('relayId = ? AND met = 0', relayId)
  }

  on(afterId: string): DependencyRow[] {
    return this.where('afterId = ? ORDER BY seq', afterId)
  }

  /** The last request that a session sent to a participant or to a pool, whoever has taken it since. */
  latestRequestId(sender: string, target: string): string | undefined {
    const query = `SELECT id FROM relays WHERE kind != 'notice' AND seq IN (
        SELECT seq FROM relays WHERE sender = :sender AND target = :target
        UNION ALL SELECT relays.seq FROM pools JOIN poolTasks ON pool = key JOIN relays ON id = relayId
          WHERE 'pool:' || name = :target AND poolTasks.sender = :sender
      ) ORDER BY seq DESC LIMIT 1`
    return this.sql.db.prepare(query).get({ sender, target })?.id as string | undefined
  }
}
