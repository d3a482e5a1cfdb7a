// The product's own wiring on a real ledger, with a test kind of agent in place of DSH and a clock that the test turns.
// Each action resolves once the engine has nothing more to do.

import { DatabaseSync } from 'node:sqlite'
import { setImmediate as nextPass } from 'node:timers/promises'
import { Config } from '../../../lib/contract/config.ts'
import { createHive } from '../../hive.ts'
import { Ledger } from '../../ledger/ledger.ts'
import { openMemoryLedger } from '../../ledger/open.ts'
import { TestClock } from './clock.ts'
import { COMPLETED, STOPPED, TestKind, TestParticipant } from './kind.ts'

export { COMPLETED, failed, STOPPED } from './kind.ts'

export function copyOf(ledger) {
  const db = new DatabaseSync(':memory:')
  db.deserialize(ledger.db.serialize())
  return new Ledger(db)
}

/** Copying it is far quicker than migrating another. */
const EMPTY_LEDGER = openMemoryLedger()

class TestSession extends TestParticipant {
  /** Its blocking call, with `over` once that has returned. */
  wait = null

  get hive() {
    return this.agentKind.hive
  }

  async #then(act) {
    act()
    await this.hive.settle()
    return this
  }

  /** Reads its next mail, and gives the text. */
  async next() {
    await this.hive.settle()
    const [letter] = this.wait ? [] : this.claim()
    await this.hive.settle()
    return letter?.text
  }

  personTypes = () => this.#then(() => this.hear({ kind: 'person' }))
  spend = (tokens, text = '') => this.#then(() => this.respond(text, tokens))
  /** Writes a final text, after which the turn goes on because something came in. */
  write = text => this.#then(() => this.respond(text, 0, true))
  say = (text, ending = COMPLETED) => this.#then(() => this.end(text, ending))

  end(text, ending) {
    this.wait = null
    super.end(text, ending)
  }

  /** A stop or a hook ends the turn after the host took the mail from its queue, and before it was read. */
  endBeforeReading(ending = STOPPED) {
    return this.#then(() => {
      this.queue.shift()
      this.begin()
      this.end('', ending)
    })
  }

  startWork(kind) {
    const id = `${kind}-${this.hive.calls++}`
    return this.#then(() =>
      this.background.push({ id, kind, label: id, startedAt: this.hive.clock.now(), ended: false }),
    )
  }

  /** Its first job ends, and the host leaves the report unread. */
  endWorkUnread() {
    return this.#then(() => {
      this.background[0].ended = true
      this.agentKind.tell({ type: 'background-changed', sessionId: this.id })
    })
  }

  readWorkReport = () => this.#then(() => this.hear({ kind: 'background', workId: this.background.shift().id }))

  /** Asks to take a model step. `verdict` is undefined for as long as it is parked. */
  async step({ workId = null, inputs = [], first = false } = {}) {
    const prompt = new AbortController()
    const asked = { verdict: undefined, personPrompts: () => this.#then(() => prompt.abort()) }
    const signal = (this.turn?.stopped ?? new AbortController()).signal
    const step = { sessionId: this.id, workId, inputs, first, signal, personWaits: () => prompt.signal }
    const ask = async () => {
      const verdict = await this.agentKind.ask(step)
      if (verdict === 'unloaded') this.agentKind.onNextLoad.push(ask)
      else asked.verdict = verdict
    }
    void ask()
    await this.hive.settle()
    return asked
  }

  /** Calls a tool. A call that blocks stays under way until `finishWait`. */
  async call(operation, blocks = false) {
    const callId = `call-${this.hive.calls++}`
    const { turn } = this
    const call = { callId }
    turn.calls.add(callId)
    this.tell({ type: 'tool-started', callId, name: 'tool' })
    operation({ sessionId: this.id, callId, rootCallId: callId, signal: turn.stopped.signal }).then(
      result => Object.assign(call, { over: true, result }),
      error => Object.assign(call, { over: true, error }),
    )
    await this.hive.settle()
    if (this.turn !== turn) return call.result
    this.wait = call
    if (!blocks || call.error) await this.finishWait()
    if (call.error) throw call.error
    return call.result
  }

  finishWait() {
    const { wait } = this
    if (!wait?.over) return this
    this.wait = null
    if (wait.result?.waited === 'ended') this.read.push({ card: { kind: 'digest', relayIds: [wait.result.relay.id] } })
    this.turn.calls.delete(wait.callId)
    return this.#then(() => this.tell({ type: 'tool-finished', callId: wait.callId, delivered: true }))
  }

  /** Gives the relay's id. */
  async send(to, text, { crossings = [], ...options } = {}) {
    const message = { to, text, via: 'send_to_session', mode: 'followup', expectReply: true, ...options }
    this.hive.crossings = crossings
    const sent = await this.call(caller => this.hive.relays.send(caller, message), options.wait)
    return sent?.relay.id ?? this.hive.ledger.relays.waitedOnBy(this.id).at(-1)?.id
  }

  reply = (text, status = 'done') => this.call(caller => this.hive.relays.reply(caller, { text, status }))
}

export class TestHive {
  clock = new TestClock()
  agentKind = new TestKind(this.clock, TestSession)
  calls = 0
  /** The boundaries that sends cross. With the option `realCrossings`, folders and permissions decide instead. */
  crossings = []
  /** Of each turn's end. */
  reports = []
  /** What the engine could not deal with. `settle` throws the first, unless the option `toleratesFaults` is set. */
  faults = []

  /**
   * It has every member of `Hive` and of `FeatureNeeds`, with all the product's features. `plugIn` is called with it
   * before each start, to add another with `hive.engine.use`, or a kind of agent with `hive.agents.add`.
   */
  constructor(config = {}, { ledger = copyOf(EMPTY_LEDGER), plugIn = () => {}, ...options } = {}) {
    Object.assign(this, { config: Config.parse(config), ledger, plugIn }, options)
    this.agentKind.hive = this
    this.agentKind.whileCreating = () => this.whileCreating?.()
    this.start()
  }

  report = fault => this.faults.push(fault)

  start() {
    const { ledger, config, clock, agentKind: host, report } = this
    const extend = needs => {
      Object.assign(this, needs)
      this.engine.news.on('turn-ended', ({ report: turn }) => this.reports.push(turn))
      this.plugIn(this)
    }
    const network = this.createNetwork?.({ ledger, nats: config.nats, clock, report })
    Object.assign(this, createHive({ host, ledger, config, clock, network, extend, report }))
    // Its upkeep runs on the real clock, so only a test of retention has it.
    if (config.retentionDays === undefined) this.history.dispose()
    if (!this.realCrossings) this.sessions.crossings = this.sessions.crossingsInto = async () => this.crossings
  }

  /** Makes it if it is new, with any part of its description. Its title is its id in capitals, its folder `/work`. */
  session = (id, described) => this.agentKind.member(id, described)
  made = this.agentKind.made
  archived = this.agentKind.archived
  /** As the API shows it. */
  relay = id => this.history.relay(id)
  chainOf = id => this.history.chain(this.relay(id).chainId)
  holds = () => this.ledger.inbox.openOfKind('hold')

  async settle() {
    const stalled = () => [...this.agentKind.members.values()].filter(({ stall }) => stall?.reached).length
    for (let quiet = 0, passes = 0; quiet < 2; passes++) {
      if (passes > 10_000) throw new Error('The engine does not come to rest')
      await nextPass()
      quiet = this.engine.lanes.size <= stalled() ? quiet + 1 : 0
    }
    if (this.faults.length > 0 && !this.toleratesFaults) throw this.faults.shift()
  }

  /** Calls an operation of `relays`, and lets the engine finish what follows. */
  async do(operation, ...args) {
    const result = await this.relays[operation](...args)
    await this.settle()
    return result
  }

  /** Gives the relay's id. */
  launch = async (to, text, more = {}) => (await this.do('launch', { to: [to], text, ...more }))[0].id
  answer = (hold, decision) => this.do('answerHold', hold.id, { decision })

  /** Runs a plan. */
  async run(plan) {
    const run = await this.plans.run(plan)
    await this.settle()
    return run
  }

  async pass(ms) {
    await this.clock.pass(ms, async () => (this.engine.lanes.size > 0 ? this.settle() : undefined))
    await this.settle()
  }

  /** The plugin is loaded again in a host that runs on, as when its config is saved. */
  async reload(config = {}) {
    for (const session of this.agentKind.members.values()) {
      session.stall?.resolve()
      session.stall = null
    }
    await this.dispose()
    await nextPass()
    this.clock.forget()
    Object.assign(this.config, config)
    this.start()
    for (const ask of this.agentKind.onNextLoad.splice(0)) void ask()
    await this.settle()
  }

  /** The process dies. Turns and background work end; facts stay, and so may the host's queues. */
  async restart({ keepQueues = false, downMs = 0, ledger = this.ledger } = {}) {
    this.engine.news.removeAllListeners('closing')
    const disposed = this.engine.dispose()
    for (const session of this.agentKind.members.values()) {
      session.stall?.resolve()
      Object.assign(session, { turn: null, wait: null, stall: null, background: [], ...(!keepQueues && { queue: [] }) })
    }
    await disposed
    await this.dispose()
    this.clock.forget()
    this.agentKind.onNextLoad = []
    this.clock.time += downMs
    this.ledger = ledger
    this.start()
    await this.settle()
  }
}

/** Sends the texts as one chain, and gives the relays' ids. */
export async function launchAll(hive, to, texts, more = {}) {
  const relays = await hive.do('launch', { to: texts.map((_, index) => [to].flat()[index] ?? to), texts, ...more })
  return relays.map(({ id }) => id)
}

/** Has a session read its next mail and reply to it. Gives the mail's text. */
export async function finish(session, reply = 'Done') {
  const text = await session.next()
  await session.say(reply)
  return text
}

/** A lead that a person prompted has sent the worker one task, and has ended its turn. */
export async function withTask(config, options) {
  const hive = new TestHive(config, options)
  const lead = await hive.session('lead').personTypes()
  const id = await lead.send('worker', 'The task')
  await lead.say('')
  return { hive, lead, worker: hive.session('worker'), id }
}
