import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Ledger } from '../../ledger/ledger.ts'

export type Tasks = { count: number; ids: string[] }

/** A task counts as the last of its retries, and on the host that it came from. Its reviews are a part of it. */
const COUNTED = `kind = 'request' AND via != 'review' AND retriedAs IS NULL
  AND NOT EXISTS (SELECT 1 FROM relayLinks WHERE relayId = relays.id AND side = 'copy')`

function tasks(ledger: Ledger, source: string, limit: number, ...params: (string | number)[]): Tasks {
  const rows = ledger.all<{ id: string; count: number }>(
    `SELECT id, count(*) OVER () AS count FROM relays ${source} AND ${COUNTED}
     ORDER BY sender != '${USER}', endedAt DESC, seq LIMIT ?`,
    ...params,
    limit,
  )
  return { count: rows[0]?.count ?? 0, ids: rows.map(row => row.id) }
}

export const endedTasks = (ledger: Ledger, state: string, since: number, limit: number): Tasks =>
  tasks(ledger, 'INDEXED BY relaysByEnd WHERE endedAt >= ? AND state = ?', limit, since, state)

/** The tasks that replied since then, in groups of which the same is known. `id` is that of one task in the group. */
export const repliedAlike = (ledger: Ledger, since: number): { id: string; count: number }[] =>
  ledger.all(
    `SELECT min(id) AS id, count(*) AS count FROM relays INDEXED BY relaysByEnd
     WHERE endedAt >= ? AND state = 'replied' AND ${COUNTED}
     GROUP BY (SELECT verifiers FROM verifications WHERE relayId = relays.id),
       (SELECT commits.state FROM commits WHERE relayId = relays.id)`,
    since,
  )

export const openTasks = (ledger: Ledger, limit: number): Tasks =>
  tasks(ledger, 'INDEXED BY relaysOpenBySender WHERE endedAt IS NULL', limit)

export const refusedApprovalIds = ({ inbox }: Ledger, since: number, limit: number): string[] =>
  inbox
    .where(
      "kind = 'approval' AND closedAt >= ? AND detail ->> 'refusedByPool' IS NOT NULL ORDER BY closedAt DESC LIMIT ?",
      since,
      limit,
    )
    .map(({ id }) => id)
