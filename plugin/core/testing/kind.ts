// A kind of agent whose participants do only what a test tells them to. It stands where DSH does, so it is the host
// too. It is for the rules: what touches DSH is tested on the real host.

import { TOOL_NAMES } from '../../../lib/contract/vocabulary.ts'
import { runCommand } from '../../features/verify/testing/shell.ts'

export const COMPLETED = { kind: 'completed' }
export const STOPPED = { kind: 'stopped' }
export const failed = (quota = false) => ({ kind: 'failed', cause: quota ? 'Insufficient Balance' : 'Broken', quota })

const WORKSPACE_WRITE = { mode: 'workspace-write', preset: null }

/** Names that a test means to be unknown, and the titles that a pool gives. */
const NO_SESSION = /^pool:|-unknown$|-[0-9a-f]{6}$/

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

  permissions = WORKSPACE_WRITE

  constructor(agentKind, id, described = {}) {
    this.agentKind = agentKind
    this.id = id
    const blank = { preset: null, model: null, subagent: false, archived: false, tokens: 0, contextPressure: null }
    this.described = {
      id,
      title: id.toUpperCase(),
      cwd: '/work',
      provider: 'test',
      updatedAt: 0,
      ...blank,
      ...described,
    }
  }

  /** Changes its title, folder, provider or any other part of its description. */
  describe(facts) {
    Object.assign(this.described, facts)
    this.agentKind.tell({ type: 'session-changed', sessionId: this.id, facts })
  }

  /** Puts an approval or a question to the person, and gives its id. The answer arrives in `agentKind.answers`. */
  prompt(fields = { kind: 'approval', toolName: 'bash', arguments: null, reason: null }) {
    const id = `prompt-${this.agentKind.answers.size + 1}`
    this.agentKind.answers.set(id, undefined)
    const prompt = { id, sessionId: this.id, callId: null, answerable: true, ...fields }
    this.agentKind.tell({ type: 'prompt-opened', prompt })
    return id
  }

  tell(fields) {
    const fact = {
      sessionId: this.id,
      turn: this.turns,
      seq: this.facts.length,
      at: this.agentKind.clock.now(),
      ...fields,
    }
    this.facts.push(fact)
    this.agentKind.tell(fact)
    return fact
  }

  begin() {
    if (this.turn) return
    this.turns++
    this.turn = { personTyped: false, text: '', finalTexts: [], stopped: new AbortController(), calls: new Set() }
    this.agentKind.tell({ type: 'status', sessionId: this.id, status: 'running' })
    this.tell({ type: 'turn-started' })
  }

  /** Reads what it was offered: steers join a running turn, and anything else begins one. */
  claim() {
    const claimed = this.turn ? this.queue.filter(({ mode }) => mode === 'steer') : this.queue.slice(0, 1)
    for (const { letter } of claimed) {
      this.begin()
      this.agentKind.revoke(this.id, letter.id)
      this.agentKind.onRead?.(letter)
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
    const { provider, model } = this.described
    const use = { provider, model: model ?? 'test', input: tokens, cachedInput: 0, output: 0 }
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
    this.agentKind.tell({ type: 'status', sessionId: this.id, status: 'idle' })
  }
}

export class TestKind {
  name = 'test'
  capabilities = { reportsUsage: true, hasLocalFolder: true, repliesByText: true }
  shownAs = 'session'
  archivedMessage = 'is archived.'
  listeners = new Set()
  members = new Map()
  toolNames = new Set(TOOL_NAMES)
  /** Whether a name that the hive looks up becomes a session, so that a test need not make each one first. */
  makesOnLookup = true
  /** The spec and id of each session that the hive made. Their ids are `fresh-1`, `fresh-2` and so on. */
  made = []
  archived = new Set()
  answers = new Map()
  /** The steps that were parked as the plugin unloaded. Each asks again when called. */
  onNextLoad = []

  constructor(clock, Member = TestParticipant) {
    this.clock = clock
    this.Member = Member
  }

  member(id, described) {
    if (this.members.has(id)) return this.members.get(id)
    const member = new this.Member(this, id, described)
    this.members.set(id, member)
    member.describe({ ...member.described })
    return member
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

  headless = false
  address = () => null
  commands = []
  runCommand = runCommand
  models = async () => []
  defaultRoute = () => ({ provider: 'test', model: 'test' })
  ownerOfShell = id => (this.members.has(id) ? { sessionId: id } : null)

  owns = () => true
  participants = async () => [...this.members.values()].map(({ described }) => ({ ...described }))
  participant = async id =>
    this.members.has(id) || (this.makesOnLookup && !NO_SESSION.test(id)) ? { ...this.member(id).described } : null
  status = id => (this.members.get(id)?.turn ? 'running' : 'idle')
  tools = () => this.toolNames
  defaultPermissions = () => WORKSPACE_WRITE
  permissionsOf = async id => this.member(id).permissions
  personTyped = () => true
  agentNames = () => ['test']
  checkSession = async ({ cwd }) => cwd
  renameSession = async (id, title) => this.member(id).describe({ title })
  stop = async id => void (this.member(id).turn && this.member(id).end('', STOPPED))
  cursor = id => (this.members.get(id)?.facts.length ?? 0) - 1
  factsSince = async (id, cursor) => this.members.get(id)?.facts.filter(fact => fact.seq > cursor) ?? null
  backgroundWork = id => this.members.get(id)?.background.map(work => ({ ...work })) ?? []

  async createSession(spec) {
    const id = `fresh-${this.made.length + 1}`
    const { onBegun, ...asked } = spec
    this.made.push({ ...asked, id })
    onBegun?.(id)
    await this.whileCreating?.()
    const { cwd, title = null, preset = null } = spec
    const [model = null, provider = 'test'] = spec.model?.split('/').reverse() ?? []
    return { ...this.member(id, { cwd, title, preset, model, provider }).described }
  }

  async archiveSession(id) {
    this.archived.add(id)
    this.member(id).describe({ archived: true })
    await this.stop(id)
  }

  async transcript(id, { limit, beforeSeq = Number.POSITIVE_INFINITY }) {
    const { facts, read } = this.member(id)
    const entries = facts.flatMap(({ type, seq, at, text, input }) => {
      if (seq >= beforeSeq) return []
      if (input?.kind === 'mail') return { seq, at, kind: 'mail', text: read.find(each => each.id === input.id).text }
      return type === 'responded' && text ? { seq, at, kind: 'assistant', text } : []
    })
    return { entries: entries.slice(-limit), hasMore: entries.length > limit }
  }

  async answerPrompt(id, answer) {
    if (this.answers.get(id)) return false
    this.answers.set(id, answer)
    this.tell({ type: 'prompt-closed', id, answer })
    return true
  }

  async flush(id) {
    const stall = this.members.get(id)?.stall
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
