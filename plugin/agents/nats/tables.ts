// The tables through which several hosts form one hive.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import type { Changes } from '../../../lib/contract/changes.ts'
import type { UnreadMessages } from '../../../lib/contract/hosts.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import type { Use } from '../../features/money/queries.ts'
import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { Table } from '../../ledger/table.ts'

/** This host has a row too. A name belongs to one ledger, which `ledgerId` tells from all others. */
export type HostRow = { name: string; ledgerId: string; url: string | null; seenAt: number }

export class HostTable extends Table<HostRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'hosts', key: 'name' })
  }

  all(): HostRow[] {
    return this.where('true')
  }
}

export type RemoteSessionRow = { id: string; host: string; session: Session }

export class RemoteSessionTable extends Table<RemoteSessionRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'remoteSessions', key: 'id', json: ['session'] })
  }

  all(): RemoteSessionRow[] {
    return this.where('true')
  }
}

/** A relay that crosses is in two ledgers under one id: the sender's, which owns it, and the target's, as a copy. */
export type LinkRow = {
  relayId: string
  chainId: string
  side: 'owner' | 'copy'
  /** The host of the other side. */
  peer: string
  /** For a copy: its parent, which this ledger may lack. */
  parentId: string | null
  /** What the other host's features add to the copy's mail, or to the owner's outcome. */
  note: string | null
  /** For the owner: the stamp of the copy's newest report, and the progress that it gave. */
  stamp: number
  standing: { blocker: Blocker | null; paused: boolean; changes?: Changes } | null
}

export class LinkTable extends Table<LinkRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'relayLinks', key: 'relayId', json: ['standing'] })
  }

  open(side: LinkRow['side']): LinkRow[] {
    return this.where(
      'side = ? AND relayId IN (SELECT id FROM relays INDEXED BY relaysOpenBySender WHERE endedAt IS NULL)',
      side,
    )
  }

  /** A chain's own counts include its copies, which their owners count too. */
  countCopies(chainId: string): { open: number; failed: number } {
    const query = `SELECT count(*) FILTER (WHERE endedAt IS NULL) AS open,
        count(*) FILTER (WHERE state = 'failed' AND retriedAs IS NULL) AS failed
      FROM relayLinks JOIN relays ON id = relayId WHERE relayLinks.chainId = ? AND side = 'copy'`
    return this.sql.get(query, chainId) as { open: number; failed: number }
  }
}

/** What one host has added to a chain. Only that host changes it, and a higher `stamp` is newer. */
export type Share = {
  stamp: number
  relays: number
  turns: number
  tokens: number
  uses: Use[]
  open: number
  failed: number
  state: 'open' | 'held' | 'ended'
}

export type SharedChainRow = {
  chainId: string
  /** The host where it began. */
  home: string
  /** By host, without this one. */
  shares: Record<string, Share>
  /** A summary of what the others were last told, to see whether there is news. */
  told: string
}

export class SharedChainTable extends Table<SharedChainRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'sharedChains', key: 'chainId', json: ['shares'] })
  }
}

/** Says that `peer` has yet to acknowledge the present state of a relay, a copy or a chain. */
export type OutboxRow = { seq: number; peer: string; kind: 'relay' | 'report' | 'chain'; id: string; chainId: string }

export class Outbox {
  readonly #sql: Connection

  constructor(sql: Connection) {
    this.#sql = sql
  }

  /** A later change takes the place of an earlier one, under a new `seq`, so that an old receipt does not remove it. */
  put({ peer, kind, id, chainId }: Omit<OutboxRow, 'seq'>): void {
    this.#sql.run('INSERT OR REPLACE INTO outbox VALUES (NULL, ?, ?, ?, ?)', peer, kind, id, chainId)
  }

  after(peer: string, seq: number, limit: number): OutboxRow[] {
    return this.#sql.all('SELECT * FROM outbox WHERE peer = ? AND seq > ? ORDER BY seq LIMIT ?', peer, seq, limit)
  }

  /** It grows with every change that crosses, and so orders this host's messages without a clock. */
  stamp(): number {
    return this.#sql.get<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'outbox'")?.seq ?? 0
  }

  countByPeer(): Map<string, number> {
    return new Map(this.#sql.values('SELECT peer, count(*) FROM outbox GROUP BY peer') as [string, number][])
  }

  remove(peer: string, seqs: number[]): void {
    const query = 'DELETE FROM outbox WHERE +peer = ? AND seq IN (SELECT value FROM json_each(?))'
    this.#sql.run(query, peer, JSON.stringify(seqs))
  }

  removeRelay(peer: string, id: string): void {
    this.#sql.run("DELETE FROM outbox WHERE peer = ? AND kind = 'relay' AND id = ?", peer, id)
  }

  removeAll(peer: string): void {
    this.#sql.run('DELETE FROM outbox WHERE peer = ?', peer)
  }
}

export const hostsOf = (ledger: Ledger): HostTable => ledger.table(HostTable)
export const remoteSessionsOf = (ledger: Ledger): RemoteSessionTable => ledger.table(RemoteSessionTable)
export const linksOf = (ledger: Ledger): LinkTable => ledger.table(LinkTable)
export const sharedChainsOf = (ledger: Ledger): SharedChainTable => ledger.table(SharedChainTable)
export const outboxOf = (ledger: Ledger): Outbox => ledger.table(Outbox)

const UNREADABLE_KEPT = 100
/** Its sender offers it again every minute, so a message with large files would soon fill the disk. */
const UNREADABLE_BYTES = 64 * 1024

export function keepUnreadable(sql: Connection, sender: string, reason: string, at: number, body: Uint8Array): void {
  const beginning = body.subarray(0, UNREADABLE_BYTES)
  const seq = sql.run('INSERT INTO unreadableMessages VALUES (NULL, ?, ?, ?, ?)', sender, reason, at, beginning)
  sql.run('DELETE FROM unreadableMessages WHERE seq <= ?', seq - UNREADABLE_KEPT)
}

export const unreadableSince = (sql: Connection, since: number): UnreadMessages[] =>
  sql.all(
    `SELECT sender AS "from", reason, count(*) AS count, max(at) AS lastAt FROM unreadableMessages WHERE at >= ?
     GROUP BY 1, 2`,
    since,
  )
