import type { List, Paging } from '../../../lib/contract/common.ts'
import { hasPrices } from '../../../lib/contract/costs.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Chain, ChainQuery, Relay, RelayQuery } from '../../../lib/contract/relays.ts'
import { fold, searchWords } from '../../../lib/contract/search.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import type { Snapshot } from '../../core/transaction.ts'
import { findChains, findCostliest, standingFailures } from './queries.ts'
import { findRelays, searchableTexts, textHeads } from './relay-index.ts'
import { DAY_MS } from './upkeep.ts'
import { chainView, relayView } from './views.ts'

/** A page ends early, with a cursor, once this much text was read for it: no request holds up the host for long. */
const BYTES_PER_PAGE = 3_000_000
/** What reading a relay costs apart from its text. */
const BYTES_PER_RELAY = 3000
const MIN_CANDIDATES = 100
const START = Number.MAX_SAFE_INTEGER

function readCursor(cursor: string | undefined, parts: number): number[] {
  if (!cursor) return []
  const numbers = cursor.split('.')
  if (numbers.length === parts && numbers.every(part => /^\d{1,15}$/.test(part))) return numbers.map(Number)
  throw new HiveError(
    'INVALID_ARGUMENT',
    'This list did not give that cursor. Pass the "nextCursor" of the page before, or leave it out to start again.',
  )
}

/** Folding can change a text's length, so an offset in the folded text is found in the original piece by piece. */
function offsetInOriginal(original: string, foldedOffset: number): number {
  let offset = 0
  let passed = 0
  for (const size of [1000, 1]) {
    for (; offset < original.length; offset += size) {
      const { length } = fold(original.slice(offset, offset + size))
      if (passed + length > foldedOffset) break
      passed += length
    }
  }
  return offset
}

/** The words around the first match, if the texts hold all of `words`. */
function passageWith(words: readonly string[], texts: readonly string[]): string | undefined {
  const folded = texts.map(fold)
  if (!words.every(word => folded.some(text => text.includes(word)))) return undefined
  const [word = ''] = words
  const which = folded.findIndex(text => text.includes(word))
  const [original = '', compared = ''] = [texts[which], folded[which]]
  const found = compared.indexOf(word)
  const start = Math.max(0, (original.length === compared.length ? found : offsetInOriginal(original, found)) - 40)
  const passage = oneLine(original.slice(start, start + 400)).replace(/^\p{Cs}/u, '')
  return `${start > 0 ? '…' : ''}${clip(passage, 160)}`
}

export function listRelays(snapshot: Snapshot, query: RelayQuery): List<Relay> {
  const { ledger } = snapshot
  const named = ledger.relays.get(fold(query.q ?? '').trim())
  if (named) {
    const relay = relayView(snapshot, named, ledger.relays.texts(named), query.brief ?? false)
    return { items: [{ ...relay, match: named.id }], nextCursor: null }
  }

  const words = searchWords(query.q ?? '')
  const searching = words.length > 0
  const brief = query.brief ?? false
  const batch = Math.max(query.limit + 1, searching ? MIN_CANDIDATES : 0)
  const items: Relay[] = []
  let [before = START] = readCursor(query.cursor, 1)
  let bytesRead = 0

  for (;;) {
    const candidates = findRelays(ledger, { ...query, words }, before, batch)
    for (const row of candidates) {
      if (bytesRead > BYTES_PER_PAGE) return { items, nextCursor: String(before) }
      const texts = brief && !searching ? textHeads(ledger, row) : ledger.relays.texts(row)
      const searchable = searchableTexts(row, texts)
      const match = searching ? passageWith(words, searchable) : undefined
      if (match !== undefined || !searching) {
        if (items.length === query.limit) return { items, nextCursor: String(before) }
        items.push({ ...relayView(snapshot, row, texts, brief), ...(match !== undefined && { match }) })
      }
      bytesRead += searchable.reduce((sum, text) => sum + Buffer.byteLength(text), BYTES_PER_RELAY)
      before = row.seq
    }
    if (candidates.length < batch) return { items, nextCursor: null }
  }
}

export function listFailures(snapshot: Snapshot, { cursor, limit }: Paging): List<Relay> {
  const { ledger } = snapshot
  const [before = START] = readCursor(cursor, 1)
  const rows = standingFailures(ledger, Date.now() - DAY_MS, before, limit + 1)
  return {
    items: rows.slice(0, limit).map(row => relayView(snapshot, row, textHeads(ledger, row), true)),
    nextCursor: rows.length > limit ? String(rows[limit - 1]?.seq) : null,
  }
}

function listCostliest(snapshot: Snapshot, query: ChainQuery): List<Chain> {
  const { ledger, config } = snapshot
  const [seq = START, tokens = START, cost = START] = readCursor(query.cursor, 3)
  const costliest = findCostliest(ledger, config, query, { seq, tokens, cost }, query.limit + 1)
  const last = costliest.length > query.limit ? costliest[query.limit - 1] : undefined
  return {
    items: costliest.slice(0, query.limit).map(({ id }) => chainView(snapshot, ledger.chains.need(id))),
    nextCursor: last ? `${last.seq}.${last.tokens}.${last.cost}` : null,
  }
}

export function listChains(snapshot: Snapshot, query: ChainQuery): List<Chain> {
  if (query.sort === 'cost' && hasPrices(snapshot.config)) return listCostliest(snapshot, query)
  const [seq = START, tokens = START] = readCursor(query.cursor, 2)
  const rows = findChains(snapshot.ledger, query, { seq, tokens }, query.limit + 1)
  const last = rows.length > query.limit ? rows[query.limit - 1] : undefined
  return {
    items: rows.slice(0, query.limit).map(row => chainView(snapshot, row)),
    nextCursor: last ? `${last.seq}.${last.tokens}` : null,
  }
}
