// One turn of a started agent: its program starts, reads mail, is prompted until it is done, and ends.

import { once } from 'node:events'
import type { PromptResponse, SessionUpdate } from '@agentclientprotocol/sdk'
import type { Config } from '../../../lib/contract/config.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { Envelope, FinalText, Letter, Step, StepVerdict, TurnEnding } from '../../core/agent-messages.ts'
import { isShutdown } from '../../core/public.ts'
import type { HostServices } from '../dsh/host.ts'
import { Approvals } from './approvals.ts'
import { AgentClient, type Listeners } from './client.ts'
import { AgentFailure, endingOf, failureOf } from './failures.ts'
import { HiveTools } from './hive-tools.ts'
import type { SessionLog } from './log.ts'
import type { Mailbox } from './mailbox.ts'
import { Meter } from './meter.ts'
import { type ProbeNeeds, renewLogin } from './probe.ts'
import { type Program, programOf } from './profiles/index.ts'
import { SPEECH_CHARS, Updates } from './updates.ts'
import { AFTER_REFUSAL, AFTER_STEER, GO_ON, introduction, repeated } from './wording.ts'

/** How long a stopped agent may take to confirm it, and so to say what it used. */
const CANCEL_MS = 2000
/** A command may be silent for longer than a model: this many times `stallMs`. */
const STALLS_IN_A_TOOL = 3
const PROMPTS_AFTER_REFUSALS = 5
const COUNT_EVERY_MS = 2000

const CUT_SHORT: Partial<Record<string, string>> = {
  max_tokens: 'Its model reached its limit of output.',
  max_turn_requests: 'It reached its own limit of steps.',
  refusal: 'Its model refused to go on.',
  cancelled: 'It cancelled the turn by itself.',
}

export type TurnNeeds = ProbeNeeds & {
  config: Config
  host: Pick<HostServices, 'address'>
  askGate(step: Step): Promise<StepVerdict>
  report(fault: unknown): void
}

type Run = { client: AgentClient; meter: Meter }

const relayOf = ({ kind, forRelayId, relayIds }: Envelope): string | undefined =>
  kind === 'digest' ? forRelayId : relayIds[0]

export class Turn {
  readonly tools: HiveTools
  readonly approvals: Approvals
  readonly #needs: TurnNeeds
  readonly #log: SessionLog
  readonly #mailbox: Mailbox
  readonly #state: string
  readonly #program: Program
  readonly #updates: Updates
  readonly #stopped = new AbortController()
  readonly #finalTexts: FinalText[] = []
  #client: AgentClient | undefined
  #meter: Meter | undefined
  /** Set while a prompt is under way. `interrupted` says that the hive has cancelled it, and means to go on. */
  #prompt: { interrupted: boolean } | undefined
  #watchdog: NodeJS.Timeout | undefined
  #stalls = 0
  /** How often use was counted since the gate was last asked. */
  #countsSinceGate = 0
  /** The gate's answer about the next step, and the steers under way. Neither rejects. */
  #gate: Promise<void> | undefined
  #steering: Promise<void> = Promise.resolve()

  constructor(needs: TurnNeeds, log: SessionLog, mailbox: Mailbox, state: string) {
    this.#needs = needs
    this.#log = log
    this.#mailbox = mailbox
    this.#state = state
    this.#program = programOf(needs.config, log.row.agent)
    this.#updates = new Updates(log, () => this.#betweenSteps())
    this.tools = new HiveTools(log)
    this.approvals = new Approvals(log)
  }

  /** Tells every fact of the turn but its start, and never rejects. The program may still be exiting: see `close`. */
  async run(letter: Letter): Promise<void> {
    this.#read(letter)
    const reached = await this.#work(letter).catch(async fault => {
      // The hive's own unloading follows. It leaves the turn with no ending, so that the next start goes on with it.
      if (isShutdown(fault) && this.isOpen) await once(this.#stopped.signal, 'abort')
      return endingOf(failureOf(this.#program, fault))
    })
    const ending: TurnEnding = this.#stopped.signal.aborted ? { kind: 'stopped' } : reached
    this.#stopped.abort()
    // What was stopped must not go on writing once its task has been given up.
    if (ending.kind !== 'completed') await this.close()
    await this.tools.close()
    if (ending.kind === 'failed') this.#log.show({ kind: 'failure', text: clip(ending.cause, SPEECH_CHARS) })
    if (ending.kind === 'stopped') this.#log.show({ kind: 'stop', text: '' })
    this.#log.change({ updatedAt: Date.now() })
    this.#log.add({ type: 'turn-ended', ending, text: this.#updates.lastText.trim(), finalTexts: this.#finalTexts })
  }

  /** Whether its token still opens the door. */
  get isOpen(): boolean {
    return !this.#stopped.signal.aborted
  }

  stop(): void {
    if (!this.isOpen) return
    this.#stopped.abort()
    this.approvals.withdrawAll()
    const client = this.#client
    if (this.#prompt) client?.cancel()
    setTimeout(() => client?.abandon('was stopped'), this.#prompt ? CANCEL_MS : 0).unref()
  }

  /** Resolves once no process of this turn is left. */
  async close(): Promise<void> {
    await this.#client?.close().catch(this.#needs.report)
  }

  /** Passes waiting steers to an agent that takes them in the middle of a prompt. */
  steer(): void {
    this.#steering = this.#steering.then(async () => {
      for (let letter = this.#mailbox.nextSteer; letter && this.#prompt && this.#client?.steers && this.isOpen; ) {
        if (!(await this.#mailbox.handOver(letter, this.#client.steer(letter.text)))) return
        this.#read(letter)
        letter = this.#mailbox.nextSteer
      }
    })
  }

  async #work(letter: Letter): Promise<TurnEnding> {
    const { config } = this.#needs
    this.#watchdog = setInterval(() => this.#onSilence(), config.stallMs)
    try {
      return await this.#converse(letter).catch(async fault => {
        const setup = this.#client?.setup
        if (!(fault instanceof AgentFailure && fault.kind === 'login' && setup && this.isOpen)) throw fault
        await this.close()
        if (!(await renewLogin(this.#needs, this.#program, setup))) throw fault
        return this.#converse(letter)
      })
    } finally {
      clearInterval(this.#watchdog)
    }
  }

  async #converse(letter: Letter): Promise<TurnEnding> {
    const [run, opening] = await this.#start(letter)
    let text = opening
    for (let refusals = 0; ; ) {
      const { stopReason, said, interrupted } = await this.#ask(run, text)
      const finished = stopReason === 'end_turn'
      if (finished && said) this.#finalTexts.push({ seq: this.#log.cursor + 1, text: said })
      // After a refusal Codex cancels its turn, and opencode ends it without a word.
      const gaveUp = this.approvals.refused && (stopReason === 'cancelled' || (finished && !said))
      const paused = interrupted && stopReason === 'cancelled'
      const goesOn = paused || (gaveUp && refusals++ < PROMPTS_AFTER_REFUSALS)
      if (!finished && !goesOn) {
        throw new AgentFailure(
          'refused',
          `${this.#program.name}: ${CUT_SHORT[stopReason] ?? 'It gave no stop reason.'}`,
        )
      }
      if (!goesOn && !this.#mailbox.nextSteer) return { kind: 'completed' }

      await this.#gate
      await this.#askGate()
      this.#stopped.signal.throwIfAborted()
      const steers = this.#mailbox.takeSteers()
      if (!goesOn && steers.length === 0) return { kind: 'completed' }
      for (const steer of steers) this.#read(steer)
      const closing = gaveUp ? AFTER_REFUSAL : steers.length > 0 ? paused && AFTER_STEER : GO_ON
      text = [...steers.map(steer => steer.text), closing].filter(Boolean).join('\n\n')
    }
  }

  /** Starts the program and opens the session. Gives the text of the first prompt too. */
  async #start(letter: Letter): Promise<[Run, string]> {
    const { row } = this.#log
    const { id: sessionId, cwd, askedModel: model, readOnly } = row
    const listeners: Listeners = {
      heard: () => this.#heard(),
      update: update => this.#take(update),
      permission: async (request, signal) => {
        if (!this.isOpen) return { outcome: { outcome: 'cancelled' } }
        const known = this.#updates.calls.get(request.toolCall.toolCallId)
        return this.approvals.ask(request, known, signal).finally(() => this.#heard())
      },
    }
    this.#stopped.signal.throwIfAborted()
    this.#meter = undefined
    const spec = { program: this.#program, sessionId, cwd, state: this.#state, model, readOnly }
    const client = await AgentClient.start(this.#needs, spec, listeners)
    this.#client = client
    this.#stopped.signal.throwIfAborted()
    await client.initialize()
    const servers = this.tools.serversFor(this.#needs.host.address(), client.capabilities)
    const resumed = await client.open(row.acpSessionId, servers)
    if (!resumed) this.#log.change({ acpSessionId: client.sessionId, heardUpTo: 0 })
    const meter = new Meter(this.#log, client, this.#program, this.#needs.config.currency)
    this.#meter = meter
    await meter.begin(resumed)

    const relayId = relayOf(letter.card)
    const unheard = this.#log
      .lettersAfter(row.heardUpTo)
      .filter(({ id, card }) => id !== letter.id && relayId && relayOf(card) === relayId)
      .map(({ text }) => text)
    const parts = [
      unheard.length > 0 && repeated([...new Set(unheard)]),
      letter.text,
      row.heardUpTo === 0 && introduction(cwd, readOnly),
    ]
    return [{ client, meter }, parts.filter(Boolean).join('\n\n')]
  }

  /** One prompt. `said` is the text with which it ended. */
  async #ask(
    { client, meter }: Run,
    text: string,
  ): Promise<{ stopReason: string; said: string; interrupted: boolean }> {
    this.#stopped.signal.throwIfAborted()
    const prompt = { interrupted: false }
    this.#prompt = prompt
    this.approvals.refused = false
    this.#updates.beginPrompt()
    this.#heard()
    const counting = setInterval(() => this.#countMeanwhile(meter).catch(this.#needs.report), COUNT_EVERY_MS)
    const outcome: { response?: PromptResponse; fault?: unknown } = await client.prompt(text).then(
      response => ({ response }),
      fault => ({ fault }),
    )
    this.#prompt = undefined
    clearInterval(counting)
    await this.#steering
    this.approvals.withdrawAll()
    const said = this.#updates.endPrompt()
    const { response } = outcome
    const fault = client.setup.takeFailure?.()
      ? (outcome.fault ?? (said || 'It failed, and gave no cause.'))
      : outcome.fault
    const failure = fault === undefined ? undefined : failureOf(this.#program, fault)
    if (failure?.kind !== 'broke') this.#log.change({ heardUpTo: this.#log.cursor })
    const answered = !failure && this.#updates.acted && response?.stopReason !== 'cancelled'
    await meter.endPrompt(response, failure ? '' : this.#updates.lastText, answered)
    if (failure) throw failure
    return { stopReason: String(response?.stopReason), said, interrupted: prompt.interrupted }
  }

  #read(letter: Letter): void {
    const { id, card, text } = letter
    const relayId = card.kind === 'relay' ? card.relayIds[0] : undefined
    this.#log.show({ kind: 'mail', text: clip(text, SPEECH_CHARS), ...(relayId && { relayId }) })
    this.#log.add({ type: 'read', input: { kind: 'mail', id, card } }, letter)
  }

  #take(update: SessionUpdate): void {
    this.#updates.take(update)
    if (update.sessionUpdate !== 'usage_update') return
    this.#meter?.takeUpdate(update)
    // Codex tells what a step used only after its tool calls have ended.
    if (this.#updates.isBetweenSteps) this.#betweenSteps()
  }

  /** The agent does not wait here. To hold it back, or to get a steer in, its prompt is cancelled and later renewed. */
  #betweenSteps(): void {
    if (this.#mailbox.nextSteer && !this.#client?.steers) this.#interrupt()
    else this.steer()
    this.#askGateAfter(this.#meter?.count(this.#updates.lastText))
  }

  /** Finds use that no update tells of: a step that the program records late, or the steps of its subagents. */
  async #countMeanwhile(meter: Meter): Promise<void> {
    if (!(await meter.count(this.#updates.lastText))) return
    // A command is not interrupted for the one step that called it.
    if (this.#updates.isBetweenSteps || ++this.#countsSinceGate > 1) this.#askGateAfter(undefined)
  }

  #askGateAfter(counted: Promise<unknown> | undefined): void {
    this.#countsSinceGate = 0
    this.#gate = Promise.all([this.#gate, counted])
      .then(() => (this.#prompt ? this.#askGate() : undefined))
      .catch(this.#needs.report)
  }

  async #askGate(): Promise<void> {
    if (!this.isOpen) return
    const { signal } = this.#stopped
    const step = { sessionId: this.#log.row.id, workId: null, first: false, inputs: [], signal }
    // No person can type in a started agent.
    const verdict = await this.#needs.askGate({ ...step, personWaits: () => signal, onParked: () => this.#interrupt() })
    // A turn with no ending goes on at the next start. One that is stored as stopped would wait for a person.
    if (verdict === 'unloaded') this.#log.close()
    if (verdict !== 'run') this.stop()
  }

  #interrupt(): void {
    if (!this.#prompt || this.#prompt.interrupted) return
    this.#prompt.interrupted = true
    this.#client?.cancel()
  }

  #heard(): void {
    this.#stalls = 0
    if (this.isOpen) this.#watchdog?.refresh()
  }

  #onSilence(): void {
    const isHeldBack = !this.#prompt && this.#meter !== undefined
    if (isHeldBack || this.approvals.isWaiting || this.tools.open.size > 0) return
    if (++this.#stalls < (this.#updates.calls.size > 0 ? STALLS_IN_A_TOOL : 1)) return
    this.#client?.abandon(`hung: it was silent for ${(this.#stalls * this.#needs.config.stallMs) / 1000} s (stallMs).`)
  }
}
