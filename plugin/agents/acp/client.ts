// One run of an agent's program, with the one session that the hive has in it.

import { once } from 'node:events'
import {
  type AgentCapabilities,
  type AnyMessage,
  type ClientConnection,
  client,
  type LoadSessionRequest,
  type LoadSessionResponse,
  type McpServer,
  type NewSessionResponse,
  PROTOCOL_VERSION,
  type PromptResponse,
  RequestError,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionConfigOption,
  type SessionUpdate,
} from '@agentclientprotocol/sdk'
import { z } from 'zod'
import manifest from '../../../package.json' with { type: 'json' }
import { AgentFailure, failureOf, notLoggedIn } from './failures.ts'
import { type Launched, type LaunchNeeds, type LaunchSpec, launch } from './launch.ts'
import type { Setup } from './profiles/profile.ts'
import { streamOf } from './stream.ts'

/** How long it may take to store its session and exit, once its input is closed. */
const EXIT_MS = 3000
const LISTED_MODELS = 20

const Steering = z.object({ steering: z.object({ supported: z.literal(true) }) })

export type Listeners = {
  /** Any message at all: the agent is alive. */
  heard?(): void
  update?(update: SessionUpdate): void
  permission?(request: RequestPermissionRequest, signal: AbortSignal): Promise<RequestPermissionResponse>
}

type Select = Extract<SessionConfigOption, { type: 'select' }>

export class AgentClient {
  readonly setup: Setup
  sessionId = ''
  capabilities: AgentCapabilities = {}
  /** Whether it takes a message in the middle of a prompt. */
  steers = false
  readonly #spec: LaunchSpec
  readonly #launched: Launched
  readonly #connection: ClientConnection
  #models: Select | undefined
  #broken: AgentFailure | undefined
  #closing: Promise<void> | undefined
  #prompting = false

  static async start(needs: LaunchNeeds, spec: LaunchSpec, listeners: Listeners = {}): Promise<AgentClient> {
    return new AgentClient(spec, await launch(needs, spec), listeners)
  }

  private constructor(spec: LaunchSpec, launched: Launched, { heard, update, permission }: Listeners) {
    this.#spec = spec
    this.#launched = launched
    this.setup = launched.setup
    const hear = (message: AnyMessage): void => {
      heard?.()
      if ('method' in message) this.setup.hear?.(message.method, message.params)
    }
    this.#connection = client({ name: 'session-hive' })
      // Outside a prompt, updates are the replay of a loaded session.
      .onNotification('session/update', ({ params }) => (this.#prompting ? update?.(params.update) : undefined))
      .onRequest(
        'session/request_permission',
        ({ params, signal }) => permission?.(params, signal) ?? { outcome: { outcome: 'cancelled' } },
      )
      .connect(streamOf(launched.child, { heard: hear, broke: cause => this.abandon(cause) }))
  }

  /** The model in use, where the agent says. */
  get model(): string | undefined {
    return this.setup.model ? this.setup.model() : this.#models?.currentValue
  }

  /** Fails the request under way and all later ones. `cause` completes "The agent …". */
  abandon(cause: string): void {
    this.#broken ??= new AgentFailure('broke', `The agent "${this.#spec.program.name}" ${cause}`)
    this.#connection.close(this.#broken)
  }

  async initialize(): Promise<void> {
    const { protocolVersion, agentCapabilities, _meta } = await this.#call(agent =>
      agent.request('initialize', {
        protocolVersion: PROTOCOL_VERSION,
        clientInfo: { name: 'session-hive', version: manifest.version },
      }),
    )
    if (protocolVersion !== PROTOCOL_VERSION) {
      const cause = `speaks version ${protocolVersion} of the protocol, and the hive version ${PROTOCOL_VERSION}.`
      throw new AgentFailure('refused', `The agent "${this.#spec.program.name}" ${cause} Update the older one.`)
    }
    this.capabilities = agentCapabilities ?? {}
    this.steers = Steering.safeParse(_meta).success
  }

  /** Takes up the earlier session if the agent can, and otherwise begins one. Gives whether it was taken up. */
  async open(earlier: string | null, mcpServers: McpServer[]): Promise<boolean> {
    const { cwd, program } = this.#spec
    const common = { cwd, mcpServers, ...(this.setup.meta && { _meta: this.setup.meta }) }
    const resumed = earlier === null ? undefined : await this.#resume({ ...common, sessionId: earlier })
    const opened = resumed ?? (await this.#call(agent => agent.request<NewSessionResponse>('session/new', common)))
    this.sessionId = opened.sessionId
    this.#takeOptions(opened.configOptions)
    await this.#chooseModel()
    const { mode: modeId, isFallback } = this.setup
    if (isFallback && (!this.model || isFallback(this.model))) throw notLoggedIn(program, 'it has no model of yours')
    if (modeId && opened.modes?.availableModes.some(({ id }) => id === modeId)) {
      await this.#call(agent => agent.request('session/set_mode', { sessionId: this.sessionId, modeId }))
    }
    return resumed !== undefined
  }

  /** Throws where the agent says that nobody is logged in. Not all agents can say. */
  async assertLoggedIn(): Promise<void> {
    if (!this.capabilities.auth?.status) return
    const { state } = await this.#call(agent => agent.request('auth/status', {}))
    if (state === 'unauthenticated') throw notLoggedIn(this.#spec.program)
  }

  async prompt(text: string): Promise<PromptResponse> {
    this.#prompting = true
    try {
      return await this.#call(agent =>
        agent.request('session/prompt', { sessionId: this.sessionId, prompt: [{ type: 'text', text }] }),
      )
    } finally {
      // The SDK may still be handling updates that came just ahead of the response.
      await new Promise(setImmediate)
      this.#prompting = false
    }
  }

  /** False where the prompt had ended, or the agent did not take the message. */
  async steer(text: string): Promise<boolean> {
    const _meta = { steering: { idleBehavior: 'promptRequired' } }
    const params = { sessionId: this.sessionId, prompt: [{ type: 'text', text }], _meta }
    const asked = this.#connection.agent.request<{ outcome?: string } | null>('_session/steering', params)
    return (await asked.catch(() => null))?.outcome === 'injected'
  }

  cancel(): void {
    // A closed connection has no prompt left to cancel.
    this.#connection.agent.notify('session/cancel', { sessionId: this.sessionId }).catch(() => {})
  }

  /** Resolves once the program and all that it started have ended. */
  close(): Promise<void> {
    this.#closing ??= this.#close()
    return this.#closing
  }

  async #close(): Promise<void> {
    const { child, endProcesses } = this.#launched
    const mayExit = !this.#broken && child.exitCode === null && child.signalCode === null
    this.abandon('was stopped')
    child.stdin.end()
    // What has not exited by then is ended next.
    if (mayExit) await once(child, 'exit', { signal: AbortSignal.timeout(EXIT_MS) }).catch(() => {})
    await endProcesses()
    child.kill('SIGKILL')
  }

  async #resume(params: LoadSessionRequest): Promise<NewSessionResponse | undefined> {
    const { sessionCapabilities, loadSession } = this.capabilities
    const method = sessionCapabilities?.resume ? 'session/resume' : loadSession ? 'session/load' : undefined
    if (!method) return undefined
    try {
      return {
        ...(await this.#call(agent => agent.request<LoadSessionResponse>(method, params))),
        sessionId: params.sessionId,
      }
    } catch (fault) {
      // It has lost the session, as after a kill before it was stored.
      if (fault instanceof AgentFailure && fault.kind === 'refused') return undefined
      throw fault
    }
  }

  #takeOptions(options: SessionConfigOption[] | null | undefined): void {
    this.#models = options?.find((option): option is Select => option.type === 'select' && option.category === 'model')
  }

  async #chooseModel(): Promise<void> {
    const { model: value, program } = this.#spec
    if (value === null || value === this.#models?.currentValue) return
    const { id: configId, options = [] } = this.#models ?? {}
    const values = options.flatMap(each => ('group' in each ? each.options : [each])).map(each => each.value)
    const fix = configId
      ? `Use one of: ${values.slice(0, LISTED_MODELS).join(', ')}.`
      : 'It offers no choice of models.'
    const refusal = new AgentFailure('refused', `The agent "${program.name}" has no model "${value}". ${fix}`)
    if (!configId) throw refusal
    const { configOptions } = await this.#call(agent =>
      agent.request('session/set_config_option', { sessionId: this.sessionId, configId, value }),
    ).catch(fault => Promise.reject(fault.kind === 'refused' ? refusal : fault))
    this.#takeOptions(configOptions)
  }

  async #call<Response>(request: (agent: ClientConnection['agent']) => Promise<Response>): Promise<Response> {
    try {
      const response = await request(this.#connection.agent)
      return response ?? ({} as Response)
    } catch (fault) {
      if (this.#broken) throw this.#broken
      const asksStatus = this.#prompting && fault instanceof RequestError
      const status = asksStatus ? await this.setup.failureStatus?.(this.sessionId).catch(() => undefined) : undefined
      throw failureOf(this.#spec.program, fault, status)
    }
  }
}
