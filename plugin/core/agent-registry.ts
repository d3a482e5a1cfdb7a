// Every kind of agent behind one object, which passes each call to the kind that owns the participant.

import { HiveError } from '../../lib/contract/errors.ts'
import { clip } from '../../lib/contract/text.ts'
import type { RelayMode } from '../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type {
  AgentEvent,
  AgentKind,
  Creation,
  DefaultKind,
  LocalKind,
  Lookups,
  PromptAnswer,
  RemoteProgress,
  SessionSpec,
  StatedCapabilities,
  TranscriptPage,
  TranscriptQuery,
} from './agent-kind.ts'
import type {
  BackgroundWork,
  Dispose,
  Fact,
  Letter,
  Participant,
  Presence,
  ReplyOptions,
  Step,
  StepVerdict,
  TurnFact,
} from './agent-messages.ts'
import type { Permissions } from './permissions.ts'

export type Capabilities = StatedCapabilities & {
  /** The gate can keep it waiting between two model steps. Otherwise it may overshoot a limit by a turn. */
  parksBetweenSteps: boolean
  /** The hive can make one, as a pool does for each task. */
  canBeCreated: boolean
  /** Another hive runs it. */
  runsElsewhere: boolean
}

/** `permissionsOf` is the participant that asks for the session, and whose permissions it may not exceed. */
export type SessionRequest = Omit<SessionSpec, 'limit' | 'creatorId'> & { permissionsOf?: string }

type Listener = (event: AgentEvent, kind: AgentKind) => void

const subscribe = (kind: AgentKind, listener: Listener): Dispose => kind.on(event => listener(event, kind))

const capabilitiesOf = (kind: AgentKind): Capabilities => ({
  ...kind.capabilities,
  parksBetweenSteps: !kind.remote && kind.guardSteps !== undefined,
  canBeCreated: !kind.remote && kind.createSession !== undefined,
  runsElsewhere: kind.remote !== undefined,
})

export class AgentRegistry {
  readonly #default: DefaultKind
  readonly #others: AgentKind[] = []
  /** Each listener has a subscription of its own to each kind, so one that throws keeps no fact from the others. */
  readonly #subscriptions = new Map<Listener, Dispose[]>()

  constructor(defaultKind: DefaultKind) {
    this.#default = defaultKind
  }

  /** Call it before the engine starts. Where two kinds own one id, the one that was added first has it. */
  add(kind: AgentKind): void {
    this.#others.push(kind)
    for (const [listener, stops] of this.#subscriptions) stops.push(subscribe(kind, listener))
  }

  start(): void {
    for (const kind of this.#all()) kind.start?.()
  }

  async dispose(): Promise<void> {
    for (const listener of this.#subscriptions.keys()) this.#unsubscribe(listener)
    await Promise.all(this.#all().map(kind => kind.dispose?.()))
  }

  kindOf(id: string): AgentKind {
    return this.#others.find(kind => kind.owns(id)) ?? this.#default
  }

  capabilitiesOf(id: string): Capabilities {
    return capabilitiesOf(this.kindOf(id))
  }

  /** The capabilities that a session made with this `agent` would have. */
  capabilitiesOfAgent(agent: string | undefined): Capabilities {
    return capabilitiesOf(this.#makerOf(agent))
  }

  runsElsewhere(id: string): boolean {
    return this.kindOf(id).remote !== undefined
  }

  /** Defined for an open relay that was handed to another hive, which alone knows how it is going. */
  remoteProgressOf(lookups: Lookups, relay: RelayRow): RemoteProgress | undefined {
    return relay.endedAt === null ? this.kindOf(relay.target).remote?.progressOf(lookups, relay) : undefined
  }

  /** Hears the facts of every participant. */
  on(listener: (fact: Fact) => void): Dispose {
    return this.#listen(event => ('sessionId' in event ? listener(event) : undefined))
  }

  /** Hears the facts and the prompts of the participants that this hive runs. */
  onLocal(listener: (event: AgentEvent) => void): Dispose {
    return this.#listen((event, kind) => (kind.remote ? undefined : listener(event)))
  }

  guardSteps(ask: (step: Step) => Promise<StepVerdict>): Dispose {
    const stops = this.#all().map(kind => (kind.remote ? undefined : kind.guardSteps?.(ask)))
    return () => {
      for (const stop of stops) stop?.()
    }
  }

  async participants(): Promise<Participant[]> {
    return (await Promise.all(this.#all().map(kind => kind.participants()))).flat()
  }

  participant(id: string): Promise<Participant | null> {
    return this.kindOf(id).participant(id)
  }

  status(id: string): Presence {
    return this.kindOf(id).status(id)
  }

  replyOptionsOf(id: string): ReplyOptions {
    return { tools: this.#local(id)?.tools(id) ?? new Set(), repliesByText: this.kindOf(id).capabilities.repliesByText }
  }

  async wake(id: string): Promise<void> {
    await this.#local(id)?.wake?.(id)
  }

  cursor(id: string): number {
    return this.#local(id)?.cursor(id) ?? -1
  }

  offer(id: string, letter: Letter, mode: RelayMode, since: number): boolean {
    return this.#needLocal(id).offer(id, letter, mode, since)
  }

  revoke(id: string, letterId: string): boolean {
    return this.#local(id)?.revoke(id, letterId) ?? false
  }

  async unload(id: string): Promise<void> {
    await this.#local(id)?.unload?.(id)
  }

  async flush(id: string): Promise<void> {
    await this.#local(id)?.flush?.(id)
  }

  async factsSince(id: string, cursor: number): Promise<TurnFact[] | null> {
    const kind = this.#local(id)
    return kind ? kind.factsSince(id, cursor) : []
  }

  abortTurn(id: string, turn: number): void {
    this.#local(id)?.abortTurn(id, turn)
  }

  backgroundWork(id: string): BackgroundWork[] {
    return this.#local(id)?.backgroundWork?.(id) ?? []
  }

  stopBackgroundWork(id: string, workId: string): void {
    this.#local(id)?.stopBackgroundWork?.(id, workId)
  }

  async transcript(id: string, query: TranscriptQuery): Promise<TranscriptPage> {
    return this.#needLocal(id).transcript(id, query)
  }

  async stop(id: string): Promise<void> {
    await this.#needLocal(id).stop(id)
  }

  async archiveSession(id: string): Promise<void> {
    await this.#needLocal(id).archiveSession(id)
  }

  async renameSession(id: string, title: string): Promise<void> {
    await this.#needLocal(id).renameSession(id, title)
  }

  /** The permissions of a new session of the default kind. */
  defaultPermissions(): Permissions {
    return this.#default.defaultPermissions()
  }

  async permissionsOf(id: string): Promise<Permissions> {
    return this.#needLocal(id).permissionsOf?.(id) ?? this.#default.defaultPermissions()
  }

  /** False where the prompt was answered elsewhere first. */
  async answerPrompt(sessionId: string, promptId: string, answer: PromptAnswer): Promise<boolean> {
    return this.#needLocal(sessionId).answerPrompt?.(promptId, answer) ?? false
  }

  personTyped(id: string, text: string): boolean {
    return this.#local(id)?.personTyped?.(id, text) ?? false
  }

  /** Every value that `agent` takes. */
  agentNames(): string[] {
    return this.#makers().flatMap(kind => kind.agentNames())
  }

  async checkSession(request: SessionRequest): Promise<string> {
    const kind = this.#makerOf(request.agent)
    return kind.checkSession(await this.#specFor(kind, request))
  }

  async createSession(request: SessionRequest): Promise<Participant> {
    const kind = this.#makerOf(request.agent)
    return kind.createSession(await this.#specFor(kind, request))
  }

  async #specFor(
    kind: LocalKind & Creation,
    { permissionsOf: creator, ...request }: SessionRequest,
  ): Promise<SessionSpec> {
    const spec: SessionSpec = { ...request }
    if (request.agent !== undefined) spec.agent = nameIn(kind, request.agent)
    if (creator !== undefined) spec.limit = await this.permissionsOf(creator)
    if (creator !== undefined && this.kindOf(creator) === kind) spec.creatorId = creator
    return spec
  }

  #all(): AgentKind[] {
    return [this.#default, ...this.#others]
  }

  #makers(): (LocalKind & Creation)[] {
    return this.#all().filter((kind): kind is LocalKind & Creation => capabilitiesOf(kind).canBeCreated)
  }

  #makerOf(agent: string | undefined): LocalKind & Creation {
    const kind = agent === undefined ? this.#default : this.#makers().find(each => nameIn(each, agent) !== undefined)
    if (kind) return kind
    const fix = `Use one of: ${this.agentNames().join(', ')}.`
    throw new HiveError('INVALID_ARGUMENT', `There is no agent ${JSON.stringify(clip(agent ?? '', 80))}. ${fix}`)
  }

  #local(id: string): LocalKind | undefined {
    const kind = this.kindOf(id)
    return kind.remote ? undefined : kind
  }

  #needLocal(id: string): LocalKind {
    const kind = this.#local(id)
    if (!kind) throw new HiveError('UNSUPPORTED', `Session ${id} runs on another host. Ask that host to do this.`)
    return kind
  }

  #listen(listener: Listener): Dispose {
    const stops = this.#all().map(kind => subscribe(kind, listener))
    this.#subscriptions.set(listener, stops)
    return () => this.#unsubscribe(listener)
  }

  #unsubscribe(listener: Listener): void {
    for (const stop of this.#subscriptions.get(listener) ?? []) stop()
    this.#subscriptions.delete(listener)
  }
}

/** The kind's own spelling of an agent's name, given in any letter case. */
const nameIn = (kind: Creation, given: string): string | undefined =>
  kind.agentNames().find(name => name.toLowerCase() === given.trim().toLowerCase())
