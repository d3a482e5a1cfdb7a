import type { List } from '../../../lib/contract/common.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { InboxItem, InboxQuery } from '../../../lib/contract/inbox.ts'
import { urgencyOf } from '../../../lib/contract/urgency.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { ItemViewer } from './view.ts'

type Source = { ledger: Ledger; view: ItemViewer; blockingIds: ReadonlySet<string> }

/** Where a page ended. `rank` is an open item's urgency, or when a closed one closed. */
type Cursor = { rank: number; seq: number }

type Entry = Cursor & { item: InboxItem }

const END = Number.MAX_SAFE_INTEGER

function parseCursor(cursor: string | undefined): Cursor {
  if (!cursor) return { rank: END, seq: END }
  const [, rank, seq] = /^(\d{1,15})-(\d{1,15})$/.exec(cursor) ?? []
  if (!seq)
    throw new HiveError('INVALID_ARGUMENT', 'This cursor is not ours. Pass the "nextCursor" of the page before.')
  return { rank: Number(rank), seq: Number(seq) }
}

const matches = (row: ItemRow, { kind, session, call }: InboxQuery): boolean =>
  (!kind || row.kind === kind) && (!session || row.sessionId === session) && (!call || row.callId === call)

/** Only the few items that block work need ranking. The rest, however many, come from the ledger a page at a time. */
function openEntries({ ledger, view, blockingIds }: Source, query: InboxQuery, after: Cursor): Entry[] {
  const blocking = [...blockingIds].flatMap(id => ledger.inbox.get(id) ?? []).filter(row => matches(row, query))
  const rest = ledger.inbox
    .openAfter(query, after.rank === 0 ? after.seq : 0, query.limit + 1 + blocking.length)
    .filter(row => !blockingIds.has(row.id))
  return [...blocking, ...rest]
    .map(row => {
      const item = view(row)
      return { item, rank: urgencyOf(item), seq: row.seq }
    })
    .filter(({ rank, seq }) => rank < after.rank || (rank === after.rank && seq > after.seq))
    .sort((a, b) => b.rank - a.rank || a.seq - b.seq)
}

function newestEntries({ ledger, view }: Source, query: InboxQuery, after: Cursor): Entry[] {
  const rows =
    query.state === 'closed'
      ? ledger.inbox.closedBefore(query, after.rank, after.seq, query.limit + 1)
      : ledger.inbox.raisedBefore(query, after.seq, query.limit + 1)
  return rows.map(row => ({ item: view(row), rank: row.closedAt ?? 0, seq: row.seq }))
}

export function listItems(source: Source, query: InboxQuery): List<InboxItem> {
  const entriesOf = (query.state ?? 'open') === 'open' ? openEntries : newestEntries
  const entries = entriesOf(source, query, parseCursor(query.cursor))
  const last = entries.length > query.limit ? entries[query.limit - 1] : undefined
  return {
    items: entries.slice(0, query.limit).map(entry => entry.item),
    nextCursor: last ? `${last.rank}-${last.seq}` : null,
  }
}
