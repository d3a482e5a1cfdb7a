// Drives the rules by hand, one event at a time, so that a test chooses every order and every crash.
// The same rules on the real host are tested in e2e/relays.

import { Config } from '../../../lib/contract/config.ts'
import { openMemoryLedger } from '../../ledger/open.ts'
import { apply } from '../rules/apply.ts'
import { answerHold } from '../rules/decisions.ts'
import { handOver, recalledFrom } from '../rules/delivery.ts'
import { launch } from '../rules/launching.ts'
import { recover, replayPositionOf } from '../rules/recovery.ts'
import { send } from '../rules/sending.ts'
import { tick } from '../rules/time.ts'
import { advance, recordEvent } from '../rules/turn-events.ts'

export const COMPLETED = { kind: 'completed' }
export const STOPPED = { kind: 'stopped' }
export const failed = (quota = false) => ({ kind: 'failed', cause: quota ? 'Insufficient Balance' : 'Broken', quota })

class Session {
  log = []
  recorded = 0
  live = undefined
  turn = null
  turns = 0
  queue = []
  work = []
  /** Each message that it read, and each outcome that it got as a tool result. */
  read = []

  constructor(driver, id) {
    this.driver = driver
    this.id = id
  }

  append(event) {
    this.log.push({ sessionId: this.id, turn: this.turns, seq: this.log.length, at: this.driver.now, ...event })
  }

  /** Lets the ledger hear what the log holds. */
  record() {
    while (this.recorded < this.log.length) {
      const event = this.log[this.recorded++]
      this.live = advance(this.live, event)
      this.driver.run(step => recordEvent(step, this.live, event, event.work ?? []))
    }
    return this
  }

  dispatch() {
    const { ledger } = this.record().driver
    for (const mail of recalledFrom(ledger, this.id)) {
      this.withdraw(mail.id)
      ledger.mail.remove(mail)
    }
    const due = this.driver.run(step => handOver(step, this.id, this.turn !== null, this.log.length - 1))
    for (const handed of due) {
      this.driver.onHandOver?.(handed.message)
      this.withdraw(handed.message.id)
      this.queue.push(handed)
    }
    return this
  }

  withdraw(id) {
    this.queue = this.queue.filter(({ message }) => message.id !== id)
  }

  begin() {
    if (this.turn) return
    this.turns++
    this.turn = { personTyped: false, wait: null }
    this.append({ type: 'turn-started' })
  }

  /** Reads what it was handed: steers join a running turn, and anything else begins one. */
  claim() {
    if (this.turn?.wait) return []
    const claimed = this.turn ? this.queue.filter(({ mode }) => mode === 'steer') : this.queue.slice(0, 1)
    for (const { message } of claimed) {
      this.begin()
      this.withdraw(message.id)
      this.driver.onRead?.(message)
      this.read.push(message)
      this.append({ type: 'read', input: { kind: 'mail', id: message.id } })
    }
    return claimed.map(({ message }) => message)
  }

  /** Gives the text of its next mail, which it reads. */
  next() {
    const [message] = this.dispatch().claim()
    this.record()
    return message?.text
  }

  /** A stop or a hook ends the turn after the host took the message from its queue, and before the log has it. */
  endBeforeReading(ending = STOPPED) {
    this.queue.shift()
    this.begin()
    return this.end('', ending)
  }

  personTypes() {
    this.begin()
    this.turn.personTyped = true
    this.append({ type: 'read', input: { kind: 'person' } })
    return this
  }

  send(to, text, options = {}) {
    const callId = `call-${this.log.length}-${this.driver.calls++}`
    const message = { to, text, via: 'send_to_session', mode: 'followup', expectReply: true, crossings: [], ...options }
    const { live } = this.record()
    const { relay } = this.driver.run(step => send(step, live, { ...message, callId, rootCallId: callId }))
    if (relay.waitCallId === callId) this.turn.wait = { callId, over: null }
    return relay.id
  }

  /** Returns from a blocking call whose wait is over. */
  finishWait() {
    const wait = this.turn?.wait
    if (!wait?.over) return
    this.turn.wait = null
    if (wait.over.result === 'ended') this.read.push({ card: { kind: 'digest', relayIds: [wait.over.relayId] } })
    this.append({ type: 'tool-finished', callId: wait.callId, delivered: true })
  }

  spend(tokens) {
    this.append({ type: 'responded', text: '', tokens })
    return this
  }

  startWork(kind) {
    this.work.push({ id: `work-${this.driver.calls++}`, kind, startedAt: this.driver.now })
    return this
  }

  readWorkReport() {
    const { id } = this.work.shift()
    this.begin()
    this.append({ type: 'read', input: { kind: 'background', workId: id } })
    return this
  }

  end(text, ending = COMPLETED) {
    if (this.turn.wait) this.append({ type: 'tool-finished', callId: this.turn.wait.callId, delivered: false })
    this.append({ type: 'turn-ended', ending, text, work: [...this.work] })
    this.turn = null
    return this
  }

  /** Ends the turn, and lets the ledger hear of it. */
  say(text, ending = COMPLETED) {
    return this.end(text, ending).record()
  }
}

export class Driver {
  ledger = openMemoryLedger()
  now = 1_000_000
  calls = 0
  reports = []
  sessions = new Map()

  constructor(config = {}) {
    this.config = Config.parse(config)
  }

  session(id) {
    if (!this.sessions.has(id)) this.sessions.set(id, new Session(this, id))
    return this.sessions.get(id)
  }

  run(rule) {
    const { ledger, config } = this
    return apply(
      { ledger, config, titleOf: id => id.toUpperCase(), roleOf: () => null, perform: e => this.perform(e) },
      this.now,
      rule,
    )
  }

  perform(effect) {
    if (effect.type === 'turn-ended') this.reports.push(effect.report)
    const session = effect.sessionId && this.session(effect.sessionId)
    if (effect.type === 'withdraw') session.withdraw(effect.messageId)
    if (effect.type === 'stop-work') session.work = session.work.filter(({ id }) => id !== effect.workId)
    if (effect.type === 'wait-over' && session.turn?.wait?.callId === effect.callId) session.turn.wait.over = effect
    if (effect.type === 'abort' && session.turns === effect.turn && session.turn?.personTyped === false) {
      session.end('', STOPPED)
    }
  }

  launch(target, text, how = {}) {
    return this.run(step => launch(step, [{ target, text }], { mode: 'followup', expectReply: true, ...how }))[0].id
  }

  /** Applies a rule that takes a relay. */
  on(id, rule, ...rest) {
    return this.run(step => rule(step, this.relay(id), ...rest))
  }

  relay(id) {
    return this.ledger.relays.need(id)
  }

  holds() {
    return this.ledger.inbox.openOfKind('hold')
  }

  answer(hold, decision) {
    this.run(step => answerHold(step, this.ledger.inbox.need(hold.id), { decision }))
  }

  pass(ms) {
    this.now += ms
    this.run(tick)
  }

  /** The process dies. Turns and background work end; logs stay, and so may the host's queues. */
  restart({ keepQueues = false } = {}) {
    for (const session of this.sessions.values()) {
      Object.assign(session, { turn: null, live: undefined, work: [], recorded: session.log.length })
      if (!keepQueues) session.queue = []
    }
    for (const { id, log } of this.sessions.values()) {
      const since = replayPositionOf(this.ledger, id)
      const unrecorded = since === null ? [] : log.filter(event => event.seq > since)
      this.run(step => recover(step, id, unrecorded, { running: false, work: [] }))
    }
  }
}
