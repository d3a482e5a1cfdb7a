// Which hosts the hive has, and which of them are there now. No host's clock is compared with another's for that.

import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { KvWatchEntry } from '@nats-io/kv'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Line } from './broker.ts'
import { Beat, jsonOf } from './messages.ts'
import { Refusal } from './refusals.ts'
import { type HostRow, hostsOf } from './tables.ts'

const BEAT_MS = 3000
export const AWAY_AFTER_MS = 10_000
const MAX_UNHEARD_BEATS = 2
const PING_MS = 1000
/** A smaller difference between two clocks cannot be told from the time that a message takes. */
const NOTABLE_SKEW_MS = 30_000
/** The row of this host, under a name that none can have. */
const SELF = ''

export type Peer = HostRow & {
  online: boolean
  lineId: string | null
  /** How far its clock is ahead of ours. */
  skewMs: number
}

type Needs = { ledger: Ledger; self: string; now(): number; report(fault: unknown): void }

/** `changed` is told as a host comes, comes anew or goes, and `forgotten` as it is removed for good. */
export class Presence extends EventEmitter<{ changed: [peer: Peer]; forgotten: [name: string] }> {
  readonly peers = new Map<string, Peer>()
  url: string | null = null
  readonly #needs: Needs
  readonly #ledgerId: string
  #leave: (() => Promise<unknown>) | undefined

  constructor(needs: Needs) {
    super()
    const hosts = hostsOf(needs.ledger)
    this.#needs = needs
    this.#ledgerId = (
      hosts.get(SELF) ?? hosts.add({ name: SELF, ledgerId: randomUUID(), url: null, seenAt: 0 })
    ).ledgerId
    for (const row of hosts.all()) {
      if (row.name !== SELF && row.name !== needs.self)
        this.peers.set(row.name, { ...row, online: false, lineId: null, skewMs: 0 })
    }
  }

  isOnline = (name: string): boolean => this.peers.get(name)?.online ?? false
  online = (): string[] => [...this.peers.keys()].filter(this.isOnline)

  /** Gives the revision of the name's entry. Throws where the name is another's. */
  async checkName(line: Line): Promise<number> {
    const { self } = this.#needs
    const entry = await line.hosts.get(self)
    const holder = entry?.operation === 'PUT' ? Beat.safeParse(jsonOf(entry.value)).data : undefined
    const isOthers = holder !== undefined && holder.ledgerId !== this.#ledgerId
    // A copy of this home has this ledger's id, so only asking shows it.
    const answers = (): Promise<boolean> =>
      line.nats.request(line.names.calls(self), '', { timeout: PING_MS }).then(
        () => true,
        () => false,
      )
    if (!isOthers && !(holder && (await answers()))) return entry?.revision ?? 0
    throw new Refusal(
      'name-taken',
      `Another host of this hive is named "${self}", so this one works alone. Give it another nats.host, and restart DSH. If the other is gone for good, run "session-hive hosts --forget ${self}" on a host of the hive first.`,
    )
  }

  /** Takes the name, unless another host has since `checkName`, and follows the others until the line ends. */
  async join(line: Line, checked: number): Promise<void> {
    const { self, now } = this.#needs
    const beat = (leaving: boolean): string =>
      JSON.stringify({ ledgerId: this.#ledgerId, lineId: line.id, url: this.url, now: now(), leaving } satisfies Beat)
    let revision = line.hosts.put(self, beat(false), { previousSeq: checked })
    const renew = (leaving: boolean): Promise<number> => {
      revision = revision.then(last => line.hosts.update(self, beat(leaving), last))
      return revision
    }
    await revision
    const brokerAheadMs = ((await line.hosts.get(self))?.created.getTime() ?? now()) - now()
    let unheardBeats = 0
    line.follow(await line.watch(line.hosts), entry => {
      if (entry.key === self) unheardBeats = 0
      else this.#take(entry, brokerAheadMs)
    })
    line.signal.throwIfAborted()

    const timer = setInterval(() => {
      renew(false)
        .then(() => {
          // A watch dies silently with the node of a cluster that serves it, and every peer would then seem away.
          if (++unheardBeats > MAX_UNHEARD_BEATS) throw new Error('This host no longer hears its own heartbeats')
        })
        .catch(line.fail)
      // Beats that came while this process stood still are read first.
      setImmediate(() => {
        for (const peer of this.peers.values()) if (now() - peer.seenAt > AWAY_AFTER_MS) this.markAway(peer.name)
      })
    }, BEAT_MS).unref()
    this.#leave = () => renew(true)
    line.signal.addEventListener('abort', () => {
      clearInterval(timer)
      this.#leave = undefined
      for (const name of this.peers.keys()) this.markAway(name)
    })
  }

  /** Spares the others the wait for beats that do not come. */
  async leave(): Promise<void> {
    await this.#leave?.().catch(() => {}) // They find out by themselves.
  }

  markAway(name: string): void {
    const peer = this.peers.get(name)
    if (!peer?.online) return
    peer.online = false
    this.#changed(peer)
  }

  forget(name: string): void {
    const hosts = hostsOf(this.#needs.ledger)
    if (!this.peers.has(name)) return
    this.emit('forgotten', name)
    const row = hosts.get(name)
    if (row) hosts.remove(row)
    this.peers.delete(name)
  }

  #take({ key: name, operation, value, created, isUpdate }: KvWatchEntry, brokerAheadMs: number): void {
    const { now } = this.#needs
    if (operation !== 'PUT') {
      this.forget(name)
      return
    }
    const beat = Beat.safeParse(jsonOf(value)).data
    if (!beat) return
    const { ledgerId, lineId, url, leaving } = beat
    // Its name went to a new host while this one was not listening.
    if (this.peers.get(name)?.ledgerId !== ledgerId) this.forget(name)
    const known = this.peers.get(name)
    const seenAt = isUpdate ? now() : Math.min(now(), created.getTime() - brokerAheadMs)
    const skewMs = Math.round(beat.now - (created.getTime() - brokerAheadMs))
    const online = !leaving && now() - seenAt < AWAY_AFTER_MS
    const peer = {
      name,
      ledgerId,
      url,
      seenAt,
      online,
      lineId,
      skewMs: Math.abs(skewMs) > NOTABLE_SKEW_MS ? skewMs : 0,
    }
    this.peers.set(name, peer)
    if (known?.online !== online || known.lineId !== lineId) this.#changed(peer)
  }

  #changed(peer: Peer): void {
    const { ledger, report } = this.#needs
    const { name, ledgerId, url, seenAt } = peer
    try {
      const row = hostsOf(ledger).get(name)
      if (row) hostsOf(ledger).update(row, { ledgerId, url, seenAt })
      else hostsOf(ledger).add({ name, ledgerId, url, seenAt })
    } catch (fault) {
      report(fault)
    }
    this.emit('changed', peer)
  }
}

const TIME_FIELD = /^(at|since)$|(At|Since)$/
/** A page's answer is the person's own data. */
const UNTOUCHED = 'data'

/** What a host showed, with its times moved to our clock. */
export function onOurClock<Shown>(shown: Shown, peer: Peer | undefined): Shown {
  const shift = (value: unknown, field: string): unknown => {
    if (typeof value === 'number') return value > 0 && TIME_FIELD.test(field) ? value - (peer?.skewMs ?? 0) : value
    if (typeof value !== 'object' || value === null || field === UNTOUCHED) return value
    if (Array.isArray(value)) return value.map(each => shift(each, ''))
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, shift(each, key)]))
  }
  return peer?.skewMs ? (shift(shown, '') as Shown) : shown
}
