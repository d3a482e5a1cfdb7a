// A transport whose participants do only what a test tells them to. It is for the rules: what touches DSH is tested
// on the real host.

import { TOOL_NAMES } from '../../../lib/contract/vocabulary.ts'

export const COMPLETED = { kind: 'completed' }
export const STOPPED = { kind: 'stopped' }
export const failed = (quota = false) => ({ kind: 'failed', cause: quota ? 'Insufficient Balance' : 'Broken', quota })

export class TestParticipant {
  facts = []
  /** Offered and unread. */
  queue = []
  background = []
  turn = null
  turns = 0
  /** Each letter that it read. */
  read = []
  /** While it is set, a flush waits, so the ledger falls behind the facts. */
  stall = null

  constructor(transport, id) {
    this.transport = transport
    this.id = id
  }

  tell(fields) {
    const fact = {
      sessionId: this.id,
      turn: this.turns,
      seq: this.facts.length,
      at: this.transport.clock.now(),
      ...fields,
    }
    this.facts.push(fact)
    this.transport.tell(fact)
    return fact
  }

  begin() {
    if (this.turn) return
    this.turns++
    this.turn = { personTyped: false, text: '', finalTexts: [], stopped: new AbortController(), calls: new Set() }
    this.transport.tell({ type: 'status', sessionId: this.id, status: 'running' })
    this.tell({ type: 'turn-started' })
  }

  /** Reads what it was offered: steers join a running turn, and anything else begins one. */
  claim() {
    const claimed = this.turn ? this.queue.filter(({ mode }) => mode === 'steer') : this.queue.slice(0, 1)
    for (const { letter } of claimed) {
      this.begin()
      this.transport.revoke(this.id, letter.id)
      this.transport.onRead?.(letter)
      this.read.push(letter)
      this.tell({ type: 'read', input: { kind: 'mail', id: letter.id, card: letter.card } })
    }
    return claimed.map(({ letter }) => letter)
  }

  hear(input) {
    this.begin()
    this.turn.personTyped ||= input.kind === 'person'
    this.tell({ type: 'read', input })
  }

  respond(text, tokens = 0, final = false) {
    const use = { provider: 'test', model: 'test', input: tokens, cachedInput: 0, output: 0 }
    const { seq } = this.tell({ type: 'responded', text, use })
    if (text) this.turn.text = text
    if (text && final) this.turn.finalTexts.push({ seq, text })
  }

  end(text, ending = COMPLETED) {
    const { turn } = this
    if (text) this.respond(text, 0, true)
    for (const callId of turn.calls) this.tell({ type: 'tool-finished', callId, delivered: false })
    this.turn = null
    turn.stopped.abort()
    this.tell({ type: 'turn-ended', ending, text: turn.text, finalTexts: turn.finalTexts })
    this.transport.tell({ type: 'status', sessionId: this.id, status: 'idle' })
  }
}

export class TestTransport {
  listeners = new Set()
  members = new Map()
  tools = new Set(TOOL_NAMES)

  constructor(clock, Member = TestParticipant) {
    this.clock = clock
    this.Member = Member
  }

  member(id) {
    if (!this.members.has(id)) this.members.set(id, new this.Member(this, id))
    return this.members.get(id)
  }

  tell(fact) {
    for (const listener of this.listeners) listener(fact)
  }

  on(listener) {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  guardSteps(ask) {
    this.ask = ask
    return () => (this.ask = undefined)
  }

  participants = async () => Promise.all([...this.members.keys()].map(id => this.participant(id)))
  participant = async id =>
    this.members.has(id) ? { id, title: id, cwd: '/', subagent: false, archived: false } : null
  status = id => (this.member(id).turn ? 'running' : 'idle')
  manners = () => ({ tools: this.tools, repliesByText: true })
  wake = async () => {}
  cursor = id => this.member(id).facts.length - 1
  factsSince = async (id, cursor) => this.members.get(id)?.facts.filter(fact => fact.seq > cursor) ?? null
  backgroundWork = id => this.member(id).background.map(work => ({ ...work }))

  async flush(id) {
    const { stall } = this.member(id)
    if (!stall) return
    stall.reached = true
    await stall.promise
  }

  offer(id, letter, mode, since) {
    const member = this.member(id)
    if (member.facts.some(fact => fact.seq > since && fact.input?.id === letter.id)) return false
    this.onOffer?.(letter)
    this.revoke(id, letter.id)
    member.queue.push({ letter, mode })
    return true
  }

  revoke(id, letterId) {
    const member = this.member(id)
    const before = member.queue.length
    member.queue = member.queue.filter(({ letter }) => letter.id !== letterId)
    return member.queue.length < before
  }

  abortTurn(id, turn) {
    const member = this.member(id)
    if (member.turns === turn && member.turn?.personTyped === false) member.end('', STOPPED)
  }

  stopBackgroundWork(id, workId) {
    const member = this.member(id)
    member.background = member.background.filter(work => work.id !== workId)
  }
}
