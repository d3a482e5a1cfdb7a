// One outside agent at work. Taking mail or making a call begins a turn. The turn lasts while the agent has a request
// in hand or a call under way, and asking for the next mail ends it.

import { clip } from '../../../lib/contract/text.ts'
import type { Letter } from '../../core/agent-messages.ts'
import { pause } from '../../core/clock.ts'
import type { Engine } from '../../core/engine.ts'
import { guarded } from '../../core/guarded.ts'
import { requeueMail } from '../../core/public.ts'
import { newId } from '../../ledger/ids.ts'
import type { McpKind, NewFact } from './kind.ts'
import { type AgentMail, mailOf } from './mail.ts'
import { beginListening, carryPurpose, hasRequestInHand } from './rules.ts'
import { agentsOf } from './tables.ts'

/** One HTTP request of an agent's. */
export type Exchange = {
  /** Aborts once the client has gone or given up, or the agent was revoked. */
  signal: AbortSignal
  /** Whether the response was written out to a client that still wanted it. */
  written: Promise<boolean>
}

type Wait = { exchange: Exchange; over: AbortController; mail: AgentMail | null }

const DETAIL_CHARS = 2000
/** Even a wait of no seconds lets the core offer what is due, for this long at most. */
const OFFER_MS = 2000

/** Its model ran, and what that used cannot be known. */
const USED_UNKNOWN: NewFact = { type: 'responded', text: '', use: null }

export class Member {
  readonly #id: string
  readonly #engine: Engine
  readonly #kind: McpKind
  #wait: Wait | undefined
  /** Set while mail is being written out. */
  #handing: Promise<void> | undefined
  #calls = 0

  constructor(id: string, engine: Engine, kind: McpKind) {
    this.#id = id
    this.#engine = engine
    this.#kind = kind
  }

  get isListening(): boolean {
    return this.#wait !== undefined
  }

  get #isRunning(): boolean {
    return this.#kind.status(this.#id) === 'running'
  }

  async lastMail(): Promise<AgentMail | null> {
    await this.#handing
    return JSON.parse(agentsOf(this.#engine.ledger).lastRead(this.#id)?.words ?? 'null')
  }

  /** A newer wait ends this one: a client that gives up on a call does not always close its connection. */
  async nextMail(waitMs: number, exchange: Exchange): Promise<AgentMail | null> {
    const { clock, lanes, run } = this.#engine
    await this.#handing
    exchange.signal.throwIfAborted()
    run(tx => beginListening(tx, this.#id))
    this.#wait?.over.abort()
    const wait: Wait = { exchange, over: new AbortController(), mail: null }
    const over = AbortSignal.any([wait.over.signal, exchange.signal])
    try {
      this.#listen(wait)
      this.rest()
      lanes.requestDispatch(this.#id)
      await Promise.race([lanes.drained(this.#id), pause(clock, OFFER_MS, over)])
      if (waitMs > 0) await pause(clock, waitMs, over)
    } finally {
      wait.over.abort()
      if (this.#wait === wait) this.#listen(undefined)
    }
    if (wait.mail) await lanes.caughtUp(this.#id)
    return wait.mail
  }

  /** Runs a tool call. One that `acts` needs a turn; any other is recorded only where a turn runs anyway. */
  async call<Result>(
    { name, args, acts }: { name: string; args: unknown; acts: boolean },
    { written }: Exchange,
    execute: (callId: string) => Promise<Result>,
  ): Promise<Result> {
    const { lanes, liveTurns, run, report, signal } = this.#engine
    const callId = newId('call')
    await this.#handing
    const begins = !this.#isRunning
    if (begins && !acts) return execute(callId)

    const started: NewFact = { type: 'tool-started', callId, name, words: clip(JSON.stringify(args), DETAIL_CHARS) }
    this.#kind.record(this.#id, ...(begins ? [{ type: 'turn-started' } as const] : []), started)
    if (begins) {
      lanes.add(this.#id, () => {
        const live = liveTurns.get(this.#id)
        if (live) run(tx => carryPurpose(tx, live))
      })
    }
    this.#calls++
    const result = execute(callId)
    const finish = ([outcome, wasWritten]: [PromiseSettledResult<Result>, PromiseSettledResult<boolean>]): void => {
      this.#calls--
      if (signal.aborted || !this.#isRunning) return
      const words = outcome.status === 'fulfilled' ? clip(JSON.stringify(outcome.value), DETAIL_CHARS) : undefined
      const delivered = words !== undefined && wasWritten.status === 'fulfilled' && wasWritten.value
      const finished: NewFact = { type: 'tool-finished', callId, delivered, words }
      this.#kind.record(this.#id, finished, ...(begins ? [USED_UNKNOWN] : []))
      this.restSoon()
    }
    void Promise.allSettled([result, written]).then(guarded(report, finish))
    return result
  }

  /** Ends a turn that nothing keeps going, then hands over a letter or gives unread ones back. */
  rest(): void {
    const { ledger } = this.#engine
    const mayEnd = this.#calls === 0 && !this.#handing
    if (mayEnd && (this.#wait || !hasRequestInHand({ ledger }, this.#id))) this.#kind.endTurn(this.#id, 'yielded')
    this.deliver()
    if (!this.#wait && !this.#handing && !this.#isRunning) this.#giveBackSoon()
  }

  /** Rests once the ledger has heard all that the agent did. */
  restSoon(): void {
    const { lanes } = this.#engine
    const cursor = this.#kind.cursor(this.#id)
    lanes.add(this.#id, () => (this.#kind.cursor(this.#id) === cursor ? this.rest() : this.restSoon()))
  }

  deliver(): void {
    const wait = this.#wait
    const letter = this.#kind.nextLetter(this.#id)
    if (!wait || !letter || wait.exchange.signal.aborted || this.#isRunning || this.#handing) return
    const mail = mailOf(this.#engine.snapshot(), letter)
    // A request comes again until it is answered, so it may count as read at once. Other mail comes only once.
    if (mail.kind === 'request') this.#read(letter, mail)
    else {
      this.#handing = wait.exchange.written.then(
        guarded(this.#engine.report, (written: boolean) => {
          this.#handing = undefined
          if (this.#engine.signal.aborted) return
          if (written) this.#read(letter, mail)
          else this.rest()
        }),
      )
    }
    wait.mail = mail
    wait.over.abort()
    this.#listen(undefined)
  }

  #read({ id, card }: Letter, mail: AgentMail): void {
    const { ledger, lanes } = this.#engine
    const read: NewFact = { type: 'read', input: { kind: 'mail', id, card }, words: JSON.stringify(mail) }
    this.#kind.record(this.#id, { type: 'turn-started' }, read, USED_UNKNOWN)
    lanes.add(this.#id, () => ledger.turns.get(this.#id) && this.restSoon())
  }

  /** What was offered and not taken waits at the gate again, where it has a blocker and holds no slot. */
  #giveBackSoon(): void {
    const { ledger, lanes, run } = this.#engine
    lanes.add(this.#id, () => {
      if (this.#wait || this.#handing || this.#isRunning) return
      for (const mail of ledger.mail.inState(this.#id, 'offered')) {
        run(tx => requeueMail(tx, mail))
        this.#kind.revoke(this.#id, mail.id)
      }
    })
  }

  #listen(wait: Wait | undefined): void {
    this.#wait = wait
    this.#kind.tell({ type: 'status', sessionId: this.#id, status: this.#kind.status(this.#id) })
    this.#engine.news.emit('blockers-changed')
    if (!wait) this.#giveBackSoon()
  }
}
