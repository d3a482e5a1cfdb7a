import type { HoldDetail, InboxItem, InboxItemOf } from '../../lib/contract/inbox.ts'
import type { CloseReason, InboxKind } from '../../lib/contract/vocabulary.ts'
import type { Connection } from './connection.ts'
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

/** What a hold covers changes while it is open, so that part is read from the relays. */
type StoredDetail<Kind extends InboxKind> = Kind extends 'hold'
  ? Pick<HoldDetail, 'reason' | 'limit' | 'fromCwd' | 'cause'>
  : InboxItemOf<Kind>['detail']

export type ItemRow<Kind extends InboxKind = InboxKind> = {
  [Each in Kind]: Stored & { kind: Each; detail: StoredDetail<Each>; answer: InboxItemOf<Each>['answer'] }
}[Kind]

export type NewItem<Kind extends InboxKind> = { kind: Kind; detail: StoredDetail<Kind> } & Pick<
  Stored,
  'sessionId' | 'title' | 'createdAt'
> &
  Partial<Pick<Stored, 'key' | 'relayId' | 'chainId' | 'callId' | 'excerpt'>>

export class InboxTable extends Table<ItemRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'inbox', key: 'id', json: ['detail', 'answer'], announce: 'inbox' })
  }

  raise<Kind extends InboxKind>(item: NewItem<Kind>): ItemRow<Kind> {
    const blank = { key: null, relayId: null, chainId: null, callId: null, excerpt: '' }
    const open = { answer: null, closedAt: null, closeReason: null }
    return this.add({ id: newId('i'), ...blank, ...item, ...open } as Omit<ItemRow, 'seq'>) as ItemRow<Kind>
  }

  close(item: ItemRow, closeReason: CloseReason, closedAt: number, answer: ItemRow['answer'] = null): void {
    this.update(item, { closeReason, closedAt, answer } as Partial<ItemRow>)
  }

  openByKey(key: string): ItemRow | undefined {
    return this.first('key = ? AND closedAt IS NULL', key)
  }

  open(): ItemRow[] {
    return this.where('closedAt IS NULL')
  }

  openOf(sessionId: string): ItemRow[] {
    return this.where('sessionId = ? AND closedAt IS NULL', sessionId)
  }

  lapsedApprovals(sessionId: string, raisedSince: number): ItemRow<'approval'>[] {
    const clause = "sessionId = ? AND kind = 'approval' AND closeReason = 'lapsed' AND createdAt >= ?"
    return this.where(clause, sessionId, raisedSince) as ItemRow<'approval'>[]
  }
}
