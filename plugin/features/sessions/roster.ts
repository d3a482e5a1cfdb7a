// The sessions in memory, kept current from host events and ledger changes.

import type { Session } from '../../../lib/contract/sessions.ts'
import { clip } from '../../../lib/contract/text.ts'
import { type Fact, type Participant, type TurnFact, tokensOf } from '../../core/agent-messages.ts'
import type { AgentRegistry } from '../../core/agent-registry.ts'
import type { Clock } from '../../core/clock.ts'
import { pauseOf } from '../../core/public.ts'
import type { Change } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { worktreesOf } from '../worktrees/tables.ts'
import { canBlock, type Entry, indexNames, isListed, mergeFacts, newEntry, statusOf, viewOf } from './entry.ts'
import { byListOrder } from './listing.ts'
import { loadOf, partiesTo, storedSessions, storeSession } from './queries.ts'
import { Saver } from './saver.ts'
import type { SessionEvent } from './types.ts'

const COALESCE_MS = 25
const LAST_MESSAGE_CHARS = 2000

type Needs = { ledger: Ledger; agents: AgentRegistry; clock: Clock; report(fault: unknown): void }

/** Events only leave marks here. The work waits until somebody reads, or a burst is over. */
export class Roster {
  readonly saver: Saver
  readonly shows: ((session: Session) => void)[] = []
  readonly #ledger: Ledger
  readonly #agents: AgentRegistry
  readonly #report: (fault: unknown) => void
  readonly #entries = new Map<string, Entry>()
  readonly #listeners = new Set<(event: SessionEvent) => void>()
  readonly #changedRows = { relays: new Set<string>(), inbox: new Set<string>() }
  readonly #unannounced = { sessions: new Set<Entry>(), transcripts: new Set<string>() }
  /** Every entry. It is nearly in order when it is next sorted, which makes that cheap. */
  readonly #order: Entry[] = []
  #listed: Entry[] | null = null
  #timer: NodeJS.Timeout | undefined

  constructor({ ledger, agents, clock, report }: Needs) {
    this.#agents = agents
    this.#ledger = ledger
    this.#report = report
    this.saver = new Saver(ledger, clock, report)
    for (const row of storedSessions(ledger)) this.#add(newEntry(row))
    for (const ask of ledger.inbox.asks()) if (canBlock(ask)) this.#changedRows.inbox.add(ask.id)
  }

  find(id: string): Entry | undefined {
    return this.#entries.get(id)
  }

  all(): readonly Entry[] {
    return this.#order
  }

  listed(): readonly Entry[] {
    this.#catchUp()
    this.#listed ??= this.#order.sort(byListOrder).filter(isListed)
    return this.#listed
  }

  view(entry: Entry): Session {
    if (entry.elsewhere) return entry.elsewhere
    this.#catchUp()
    entry.load ??= loadOf(this.#ledger, entry.id)
    if (entry.location?.cwd !== entry.cwd) entry.location = worktreesOf(this.#ledger).placeOf(entry.cwd)
    const holdId = pauseOf({ ledger: this.#ledger }, entry.id)
    const pause = holdId ? this.#ledger.inbox.asksWith('id', holdId)[0] : undefined
    const { shownAs, capabilities } = this.#agents.kindOf(entry.id)
    const session = viewOf(entry, shownAs, entry.load, entry.location, pause)
    for (const show of this.shows) show(session)
    if (!capabilities.reportsUsage) session.usage = { cost: null, atLeast: 0, unpriced: [], unknown: true }
    return session
  }

  announce(id: string): void {
    const entry = this.#entries.get(id)
    if (entry) this.#touch(entry)
  }

  learn(id: string, facts: Partial<Participant>): Entry {
    const entry = this.#entries.get(id) ?? this.#add(newEntry({ id }))
    mergeFacts(entry, facts)
    this.saver.save(entry)
    this.#touch(entry)
    return entry
  }

  forget(entry: Entry): void {
    entry.gone = true
    this.saver.save(entry)
    this.#touch(entry)
  }

  /** Stored before it shows, as only the ledger knows a role. */
  setRole(entry: Entry, role: string | null): void {
    storeSession(this.#ledger, { ...entry, role })
    entry.role = role
    indexNames(entry)
    this.#touch(entry)
  }

  setSilence(entry: Entry, silence: Entry['silence']): void {
    entry.silence = silence
    this.#touch(entry)
  }

  setHostStatus(entry: Entry, status: Entry['hostStatus']): void {
    entry.hostStatus = status
    this.#touch(entry)
  }

  takeFact(event: Fact): void {
    if (event.type === 'session-changed') {
      // Part of the facts of a session that we have never seen, such as an archived one, make no entry.
      if (event.facts.id || this.#entries.has(event.sessionId)) this.learn(event.sessionId, event.facts)
      return
    }
    const entry = this.#entries.get(event.sessionId)
    if (!entry) return
    if (event.type === 'status') this.setHostStatus(entry, event.status)
    else if (event.type === 'session-deleted') this.forget(entry)
    else if (event.type === 'transcript-changed') this.#touchTranscript(entry)
    else if ('turn' in event) this.#takeTurnEvent(entry, event)
  }

  takeChanges(changes: readonly Change[]): void {
    for (const { table, id } of changes) if (table === 'relays' || table === 'inbox') this.#changedRows[table].add(id)
    this.#schedule()
  }

  onChange(listener: (event: SessionEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  dispose(): void {
    clearTimeout(this.#timer)
    this.#listeners.clear()
    this.saver.dispose()
  }

  #add(entry: Entry): Entry {
    this.#entries.set(entry.id, entry)
    this.#order.push(entry)
    return entry
  }

  #takeTurnEvent(entry: Entry, event: TurnFact): void {
    entry.lastActiveAt = event.at
    if (event.type === 'tool-started') entry.calls.set(event.callId, event.name)
    else if (event.type === 'tool-finished') entry.calls.delete(event.callId)
    else if (event.type === 'turn-ended') entry.calls.clear()
    else if (event.type === 'responded') entry.tokens += event.use ? tokensOf(event.use) : 0
    const said = event.type === 'responded' && event.text.trim() ? clip(event.text, LAST_MESSAGE_CHARS) : undefined
    // What an earlier turn said is no excerpt of this one.
    this.saver.save(entry, event.type === 'turn-started' ? '' : said)
    this.#touchTranscript(entry)
  }

  #touchTranscript(entry: Entry): void {
    if (this.#listeners.size > 0) this.#unannounced.transcripts.add(entry.id)
    this.#touch(entry)
  }

  #touch(entry: Entry): void {
    const status = entry.elsewhere?.status ?? statusOf(entry)
    if (status !== entry.status) Object.assign(entry, { status, statusSince: Date.now() })
    this.#listed = null
    if (this.#listeners.size === 0 || entry.subagent) return
    this.#unannounced.sessions.add(entry)
    this.#schedule()
  }

  #catchUp(): void {
    const { relays, inbox } = this.#changedRows
    if (relays.size === 0 && inbox.size === 0) return
    const parties = relays.size > 0 ? partiesTo(this.#ledger, [...relays]) : new Set<string>()
    const askers = new Set<string>()
    for (const id of inbox) {
      const item = this.#ledger.inbox.get(id)
      const reason = item?.kind === 'hold' && item.detail.reason
      if (item && (canBlock(item) || reason === 'stopped')) askers.add(item.sessionId)
    }
    relays.clear()
    inbox.clear()
    for (const id of parties.union(askers)) {
      const entry = this.#entries.get(id)
      if (!entry) continue
      if (parties.has(id)) entry.load = null
      if (askers.has(id)) entry.asks = this.#ledger.inbox.asksWith('sessionId', id).filter(canBlock)
      this.#touch(entry)
    }
  }

  #schedule(): void {
    this.#timer ??= setTimeout(() => {
      try {
        this.#announce()
      } catch (fault) {
        this.#report(fault)
      } finally {
        this.#timer = undefined
      }
    }, COALESCE_MS)
  }

  #announce(): void {
    this.#catchUp()
    const { sessions, transcripts } = this.#unannounced
    const tell = (event: SessionEvent): void => {
      for (const listener of this.#listeners) listener(event)
    }
    for (const entry of sessions) {
      sessions.delete(entry)
      tell(
        isListed(entry)
          ? { type: 'session', session: this.view(entry) }
          : { type: 'session-removed', sessionId: entry.id },
      )
    }
    for (const sessionId of transcripts) {
      transcripts.delete(sessionId)
      tell({ type: 'transcript', sessionId })
    }
  }
}
