import type { SQLInputValue } from 'node:sqlite'
import type { RelayQuery } from '../../../lib/contract/relays.ts'
import { searchWords } from '../../../lib/contract/search.ts'
import { isOpenState, LIMITS } from '../../../lib/contract/vocabulary.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { errorOf, type RelayRow, type RelayTexts } from '../../ledger/relays.ts'
import { facetToken, textExpression, textTokens } from './index-tokens.ts'

export type RelayFilter = Pick<RelayQuery, 'session' | 'from' | 'to' | 'chain' | 'call' | 'state'> & {
  words: readonly string[]
}

const FACETS = ['sender', 'target', 'chainId', 'callId', 'state'] as const

/** Met where any of the columns holds the value. */
type Condition = { columns: (typeof FACETS)[number][]; value: string }

function conditionsOf({ session, from, to, chain, call, state }: RelayFilter): Condition[] {
  const wanted: { columns: Condition['columns']; value: string | undefined }[] = [
    { columns: ['sender', 'target'], value: session },
    { columns: ['sender'], value: from },
    { columns: ['target'], value: to },
    { columns: ['chainId'], value: chain },
    { columns: ['callId'], value: call },
    { columns: ['state'], value: state === 'open' || state === 'ended' ? undefined : state },
  ]
  return wanted.filter((condition): condition is Condition => Boolean(condition.value))
}

function scan(ledger: Ledger, source: string, filter: RelayFilter, before: number, limit: number): number[] {
  const clauses = ['scanned.seq < ?']
  const params: SQLInputValue[] = [before]
  for (const { columns, value } of conditionsOf(filter)) {
    clauses.push(`? IN (${columns.join(', ')})`)
    params.push(value)
  }
  if (filter.state === 'open') clauses.push('endedAt IS NULL')
  if (filter.state === 'ended') clauses.push('endedAt IS NOT NULL')
  const sql = `SELECT scanned.seq FROM ${source} WHERE ${clauses.join(' AND ')} ORDER BY scanned.seq DESC LIMIT ?`
  return ledger.all<{ seq: number }>(sql, ...params, limit).map(row => row.seq)
}

/** The newest relays below `before` that meet the filter's conditions and may hold its words. */
export function findRelays(ledger: Ledger, filter: RelayFilter, before: number, limit: number): RelayRow[] {
  const { state, words } = filter
  const expressions = conditionsOf(filter).map(({ columns, value }) =>
    columns.map(column => facetToken(column, value)).join(' OR '),
  )
  if (words.length > 0) expressions.push(textExpression(words))

  const unindexed = (): number[] =>
    scan(ledger, 'unindexedRelays scanned CROSS JOIN relays USING (seq)', filter, before, limit)
  const indexed = (): number[] =>
    ledger
      .all<{ seq: number }>(
        'SELECT rowid AS seq FROM relayIndex(?) WHERE rowid < CAST(? AS INTEGER) ORDER BY rowid DESC LIMIT ?',
        expressions.map(expression => `(${expression})`).join(' AND '),
        before,
        limit,
      )
      .map(row => row.seq)

  let seqs: number[]
  if (state !== undefined && state !== 'ended' && (state === 'open' || isOpenState(state))) seqs = unindexed()
  else if (expressions.length === 0) seqs = scan(ledger, 'relays scanned', filter, before, limit)
  else seqs = [...new Set([...unindexed(), ...indexed()])].sort((a, b) => b - a).slice(0, limit)
  return ledger.relays.where('seq IN (SELECT value FROM json_each(?)) ORDER BY seq DESC', JSON.stringify(seqs))
}

export const searchableTexts = (relay: RelayRow, texts: RelayTexts): string[] =>
  [texts.text, texts.reply, errorOf(relay)?.message ?? null, texts.lateResult].filter(text => text !== null)

const HEAD_BYTES = (LIMITS.briefChars + 2) * 4

/** A little more of each text than a brief view shows, without bringing a long one into memory. */
export function textHeads(ledger: Ledger, relay: RelayRow): RelayTexts {
  const head = (column: string): string =>
    `coalesce(CAST(substr(CAST(${column} AS BLOB), 1, ${HEAD_BYTES}) AS TEXT), ${column}) AS ${column}`
  const sql = `SELECT ${['text', 'reply', 'lateResult'].map(head).join(', ')}, NULL AS markup FROM relayTexts WHERE seq = ?`
  return ledger.get<RelayTexts>(sql, relay.seq) as RelayTexts
}

const CHARS_PER_SLICE = 16_000
const RELAYS_PER_SLICE = 24

const PAGES_PER_MERGE = 24

/** Gives false if there was nothing to merge, which SQLite tells only by how little it changed. */
function mergeSomePages(ledger: Ledger): boolean {
  const changes = (): number => ledger.get<{ n: number }>('SELECT total_changes() AS n')?.n ?? 0
  const before = changes()
  // Not through `run`: a merge that writes nothing is no proof that the disk can be written.
  ledger.db.exec(`INSERT INTO relayIndex (relayIndex, rank) VALUES ('merge', ${PAGES_PER_MERGE})`)
  return changes() - before > 1
}

/** Adds a relay that has ended to the index. Gives the length of its texts. */
export function indexRelay(ledger: Ledger, relay: RelayRow): number {
  const text = searchableTexts(relay, ledger.relays.texts(relay)).join(' ')
  const facets = FACETS.map(column =>
    facetToken(column, column === 'state' ? relay.status.state : (relay[column] ?? '')),
  )
  const tokens = [...facets, ...textTokens(searchWords(text))].join(' ')
  ledger.run('INSERT OR REPLACE INTO relayIndex (rowid, tokens) VALUES (CAST(? AS INTEGER), ?)', relay.seq, tokens)
  ledger.run('DELETE FROM unindexedRelays WHERE seq = ?', relay.seq)
  return text.length
}

/** Does one short step of keeping the index current and compact. Gives false if there was nothing to do. */
export function indexSomeRelays(ledger: Ledger): boolean {
  if (mergeSomePages(ledger)) return true
  const waiting = ledger.relays.where(
    `seq IN (SELECT seq FROM unindexedRelays waiting CROSS JOIN relays USING (seq)
             WHERE endedAt IS NOT NULL ORDER BY waiting.seq LIMIT ${RELAYS_PER_SLICE}) ORDER BY seq`,
  )
  ledger.transaction(() => {
    let chars = 0
    for (const relay of waiting) {
      chars += indexRelay(ledger, relay)
      if (chars > CHARS_PER_SLICE) break
    }
  })
  return waiting.length > 0
}
