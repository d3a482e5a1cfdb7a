import type { HoldDetail, InboxItem, InboxItemOf, InboxQuery } from '../../lib/contract/inbox.ts'
import { BLOCKING_KINDS, type CloseReason, type InboxKind, isBlockingKind } from '../../lib/contract/vocabulary.ts'
import type { Connection, Write } from './connection.ts'
import { newId } from './ids.ts'
import { Table } from './table.ts'

type Stored = Pick<
  InboxItem,
  'id' | 'sessionId' | 'relayId' | 'chainId' | 'callId' | 'title' | 'excerpt' | 'createdAt' | 'closedAt' | 'closeReason'
> & {
  seq: number
  /** At most one open item has a given key. */
  key: string | null
}

export type Covered = Pick<HoldDetail, 'relays' | 'sample' | 'rest' | 'pairs' | 'toCwds'>

/** What a hold covers changes while it is open, so that part is read from the relays, and kept when it is answered. */
type StoredDetail<Kind extends InboxKind> = Kind extends 'hold'
  ? Omit<HoldDetail, keyof Covered> & { decided?: Covered }
  : InboxItemOf<Kind>['detail']

export type ItemRow<Kind extends InboxKind = InboxKind> = {
  [Each in Kind]: Stored & { kind: Each; detail: StoredDetail<Each>; answer: InboxItemOf<Each>['answer'] }
}[Kind]

export type NewItem<Kind extends InboxKind> = { kind: Kind; detail: StoredDetail<Kind> } & Pick<
  Stored,
  'sessionId' | 'title' | 'createdAt'
> &
  Partial<Pick<Stored, 'key' | 'relayId' | 'chainId' | 'callId' | 'excerpt'>>

/** At most one hold with a given key is open. */
export type NewHold = Omit<NewItem<'hold'>, 'kind' | 'createdAt' | 'key'> & { key: string }

export type ItemFilter = Pick<InboxQuery, 'kind' | 'session' | 'call'>

const FILTER_COLUMNS = { kind: 'kind', session: 'sessionId', call: 'callId' } as const

/** An open item that work waits for: a page, an approval, a question or a hold. */
export type Ask = Pick<ItemRow, 'id' | 'kind' | 'key' | 'sessionId' | 'relayId' | 'chainId' | 'callId' | 'title'>

type AskField = 'id' | 'key' | 'sessionId' | 'relayId' | 'chainId'
type AskIndexes = Partial<Record<AskField, Map<string | null, Ask[]>>>

export class InboxTable extends Table<ItemRow> {
  #asks: { all: Ask[]; by: AskIndexes; rollbacks: number } | undefined

  constructor(sql: Connection) {
    super(sql, { name: 'inbox', key: 'id', json: ['detail', 'answer'], announced: true })
  }

  raise<Kind extends InboxKind>(item: NewItem<Kind>): ItemRow<Kind> {
    const blank = { key: null, relayId: null, chainId: null, callId: null, excerpt: '' }
    const open = { answer: null, closedAt: null, closeReason: null }
    return this.add({ id: newId('i'), ...blank, ...item, ...open } as Omit<ItemRow, 'seq'>) as ItemRow<Kind>
  }

  close(item: ItemRow, closeReason: CloseReason, closedAt: number, answer: ItemRow['answer'] = null): void {
    this.update(item, { closeReason, closedAt, answer } as Partial<ItemRow>)
  }

  /** Oldest first. */
  asks(): readonly Ask[] {
    return this.#openAsks().all
  }

  /** Oldest first. It costs the same however many others are open. */
  asksWith(field: AskField, value: string): readonly Ask[] {
    const { all, by } = this.#openAsks()
    by[field] ??= Map.groupBy(all, ask => ask[field])
    return by[field].get(value) ?? []
  }

  holdsChain(chainId: string): boolean {
    return this.asksWith('chainId', chainId).some(ask => ask.kind === 'hold')
  }

  askByKey(key: string): Ask | undefined {
    return this.asksWith('key', key)[0]
  }

  /** They are kept in memory, because the gate looks at them before every model step. */
  #openAsks(): { all: Ask[]; by: AskIndexes } {
    const { rollbacks } = this.sql
    if (this.#asks?.rollbacks !== rollbacks) {
      const query = `SELECT id, kind, key, sessionId, relayId, chainId, callId, title FROM inbox
        WHERE kind IN (SELECT value FROM json_each(?)) AND closedAt IS NULL ORDER BY +seq`
      this.#asks = { all: this.sql.all<Ask>(query, JSON.stringify(BLOCKING_KINDS)), by: {}, rollbacks }
    }
    return this.#asks
  }

  protected override written(write: Write<ItemRow>): void {
    if (isBlockingKind(write.row.kind)) this.#asks = undefined
    super.written(write)
  }

  openByKey(key: string): ItemRow | undefined {
    return this.first('key = ? AND closedAt IS NULL', key)
  }

  openOfKind<Kind extends InboxKind>(...kinds: Kind[]): ItemRow<Kind>[] {
    return kinds.flatMap(kind => this.where('kind = ? AND closedAt IS NULL', kind)) as ItemRow<Kind>[]
  }

  openOf(sessionId: string): ItemRow[] {
    return this.where('sessionId = ? AND closedAt IS NULL', sessionId)
  }

  lapsedApprovals(sessionId: string, raisedSince: number): ItemRow<'approval'>[] {
    const clause = "sessionId = ? AND kind = 'approval' AND closeReason = 'lapsed' AND createdAt >= ?"
    return this.where(clause, sessionId, raisedSince) as ItemRow<'approval'>[]
  }

  /** Oldest first. */
  openAfter(filter: ItemFilter, seq: number, limit: number): ItemRow[] {
    return this.#matching(filter, 'closedAt IS NULL AND seq > ? ORDER BY seq LIMIT ?', seq, limit)
  }

  /** The most recently closed first. */
  closedBefore(filter: ItemFilter, closedAt: number, seq: number, limit: number): ItemRow[] {
    // The plus keeps SQLite from walking every closed item where a session or a call narrows the search more.
    const column = filter.session || filter.call ? '+closedAt' : 'closedAt'
    const clause = `${column} <= ? AND (closedAt < ? OR seq < ?) ORDER BY ${column} DESC, seq DESC LIMIT ?`
    return this.#matching(filter, clause, closedAt, closedAt, seq, limit)
  }

  /** Open or closed, newest first. */
  raisedBefore(filter: ItemFilter, seq: number, limit: number): ItemRow[] {
    const rest = 'seq < ? ORDER BY seq DESC LIMIT ?'
    // Results are most of the table, so walking it beats sorting all of them out of the index.
    if (filter.kind !== 'result') return this.#matching(filter, rest, seq, limit)
    return this.#matching({ ...filter, kind: undefined }, `+kind = 'result' AND ${rest}`, seq, limit)
  }

  /** Every turn raises one of these, and one that was merely seen is no history worth keeping. */
  forgetSeenFinishes(sessionId: string): void {
    this.sql.run(
      `DELETE FROM inbox WHERE sessionId = ? AND kind = 'attention' AND closeReason = 'withdrawn'
       AND detail ->> 'reason' = 'finished'`,
      sessionId,
    )
  }

  #matching(filter: ItemFilter, rest: string, ...params: number[]): ItemRow[] {
    const given = (['kind', 'session', 'call'] as const).filter(name => filter[name])
    const clause = [...given.map(name => `${FILTER_COLUMNS[name]} = ?`), rest].join(' AND ')
    return this.where(clause, ...given.map(name => String(filter[name])), ...params)
  }
}

export function watchTurn(sql: Connection, sessionId: string): void {
  sql.run('INSERT OR IGNORE INTO watchedTurns (sessionId) VALUES (?)', sessionId)
}

export function unwatchTurn(sql: Connection, sessionId: string): void {
  sql.run('DELETE FROM watchedTurns WHERE sessionId = ?', sessionId)
}

export const watchedSessions = (sql: Connection): string[] =>
  sql.all<{ sessionId: string }>('SELECT sessionId FROM watchedTurns').map(row => row.sessionId)

/** Who has an open request to this session. */
export function sendersAwaiting(sql: Connection, target: string): string[] {
  const query = `SELECT DISTINCT sender FROM relays INDEXED BY relaysOpenByTarget
    WHERE target = ? AND endedAt IS NULL AND kind != 'notice'`
  return sql.all<{ sender: string }>(query, target).map(row => row.sender)
}
