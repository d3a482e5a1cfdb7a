// What the session index keeps across restarts, and what it reads of the relays.

import type { Session } from '../../../lib/contract/sessions.ts'
import type { Ledger } from '../../ledger/ledger.ts'

export type SessionRow = Pick<
  Session,
  'id' | 'cwd' | 'preset' | 'model' | 'role' | 'lastActiveAt' | 'tokens' | 'contextPressure'
> & {
  title: string | null
  archived: boolean
  /** The host no longer has it. Its row stays, so that history keeps its title. */
  gone: boolean
}

export type Load = Pick<Session, 'task' | 'queued' | 'awaiting'>

const COLUMNS = [
  'title',
  'cwd',
  'preset',
  'model',
  'role',
  'archived',
  'gone',
  'lastActiveAt',
  'tokens',
  'contextPressure',
] as const

export function storedSessions(ledger: Ledger): SessionRow[] {
  return ledger
    .all<SessionRow>(`SELECT id, ${COLUMNS.join(', ')} FROM sessions`)
    .map(row => ({ ...row, archived: Boolean(row.archived), gone: Boolean(row.gone) }))
}

const STORE = `INSERT INTO sessions (id, ${COLUMNS.join(', ')}) VALUES (?${', ?'.repeat(COLUMNS.length)})
  ON CONFLICT (id) DO UPDATE SET ${COLUMNS.map(column => `${column} = excluded.${column}`).join(', ')}`

export function storeSession(ledger: Ledger, row: SessionRow, lastMessage?: string): void {
  const values = COLUMNS.map(column => row[column]).map(value => (typeof value === 'boolean' ? Number(value) : value))
  ledger.run(STORE, row.id, ...values)
  if (lastMessage !== undefined) ledger.run('UPDATE sessions SET lastMessage = ? WHERE id = ?', lastMessage, row.id)
}

export function storedLastMessage(ledger: Ledger, id: string): string {
  return ledger.get<{ lastMessage: string }>('SELECT lastMessage FROM sessions WHERE id = ?', id)?.lastMessage ?? ''
}

export function loadOf(ledger: Ledger, id: string): Load {
  const task = ledger.get<NonNullable<Load['task']>>(
    `SELECT id AS relayId, chainId, label, sender AS "from" FROM relays
     WHERE target = ? AND endedAt IS NULL AND state IN ('working', 'waiting') AND kind != 'notice'
     ORDER BY state = 'working' DESC, seq LIMIT 1`,
    id,
  )
  return {
    task: task ? { ...task } : null,
    queued: ledger.relays.countUnreadBy(id),
    awaiting: ledger.relays.countAwaitedBy(id),
  }
}

/** The senders and targets of these relays. */
export function partiesTo(ledger: Ledger, relayIds: string[]): Set<string> {
  const sql = 'SELECT sender, target FROM relays WHERE id IN (SELECT value FROM json_each(?))'
  const rows = ledger.all<{ sender: string; target: string }>(sql, JSON.stringify(relayIds))
  return new Set(rows.flatMap(({ sender, target }) => [sender, target]))
}
