import type { Context } from '@deepseek-ai/cordis'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { AgentEvent } from '../../core/agent-kind.ts'
import type { Dispose } from '../../core/agent-messages.ts'
import type { Agent, Events, ModelCall, Services, StreamChunk, Waterfalls } from './dsh.ts'

/** The states of a Cordis fiber that is disposed or unloading. */
const ENDING_STATES: ReadonlySet<number> = new Set([4, 5])

type Listen = (name: string, listener: (...args: never[]) => unknown, options?: { prepend: boolean }) => Dispose

/** The adapter's hold on Cordis: DSH's services and events come in, and `AgentEvent`s go out. */
export class Runtime {
  readonly agents: Services['agents']
  readonly report: (fault: unknown) => void
  /** Aborts as the plugin unloads. */
  readonly signal: AbortSignal
  readonly #ctx: Context
  readonly #fibers: { state: number }[]
  readonly #listeners = new Set<(event: AgentEvent) => void>()
  /** Cordis filters every listener for every event, so it gets one for each name, which calls these. */
  readonly #hostListeners = new Map<keyof Events, unknown[]>()
  readonly #logListeners: ((...args: Events['session/event']) => void)[] = []

  constructor(ctx: Context, report: (fault: unknown) => void) {
    const unloading = new AbortController()
    ctx.effect(() => () => unloading.abort())
    this.#ctx = ctx
    // From 0.2.3 the root is known only by this symbol.
    const root: Context = Reflect.get(ctx, Symbol.for('cordis.root')) ?? ctx.root
    this.#fibers = [ctx.fiber, root.fiber]
    this.agents = ctx.get('agents')
    this.report = report
    this.signal = unloading.signal
  }

  /** DSH cancels turns and empties queues as it shuts down, before any disposer of ours runs. Fibers tell sooner. */
  get closing(): boolean {
    return this.signal.aborted || this.#fibers.some(fiber => ENDING_STATES.has(fiber.state))
  }

  service<Name extends keyof Services>(name: Name): Services[Name] | undefined {
    return this.#ctx.get(name)
  }

  liveAgent(id: string): Agent {
    const agent = this.agents.get(id)
    if (!agent)
      throw new HiveError('TARGET_UNAVAILABLE', `Session ${id} is not loaded. Open it in DSH, then try again.`)
    return agent
  }

  /** Runs `work` unless the host is shutting down, and keeps its faults from the host. */
  guard(work: () => void): void {
    if (this.closing) return
    try {
      work()
    } catch (fault) {
      this.report(fault)
    }
  }

  /** Runs `work` once the host's own listeners have had their turn. */
  defer(work: () => void): void {
    queueMicrotask(() => this.guard(work))
  }

  on<Name extends keyof Events>(name: Name, listener: (...args: Events[Name]) => void): void {
    const known = this.#hostListeners.get(name)
    const listeners = (known ?? []) as (typeof listener)[]
    listeners.push(listener)
    if (known) return
    this.#hostListeners.set(name, listeners)
    ;(this.#ctx.on as Listen)(name, ((...args: Events[Name]) => {
      for (const each of listeners) this.guard(() => each(...args))
    }) as () => void)
  }

  /** Every event of every log but stream chunks, which are most of them and so must cost nothing. */
  onLog(listener: (...args: Events['session/event']) => void): void {
    if (this.#logListeners.push(listener) > 1) return
    this.on('session/event', (session, event) => {
      if (event.type !== 'assistant/chunk')
        for (const each of this.#logListeners) this.guard(() => each(session, event))
    })
  }

  /** DSH 0.2 waits for this before the new agent runs, and before other listeners hear of it. */
  beforeAgentStarts(work: (agent: Agent) => Promise<void>): void {
    const listener = ({ agent }: { agent: Agent }): Promise<void> => work(agent).catch(this.report)
    ;(this.#ctx.on as Listen)('agent/created', listener, { prepend: true })
  }

  /** Joins a waterfall ahead of the host's own listeners. */
  intercept<Name extends keyof Waterfalls>(
    name: Name,
    listener: (
      request: Waterfalls[Name]['request'],
      next: () => Promise<Waterfalls[Name]['result']>,
    ) => Promise<Waterfalls[Name]['result']>,
  ): Dispose {
    return (this.#ctx.on as Listen)(name, listener, { prepend: true })
  }

  /** Joins the waterfall that every model call's stream goes through. */
  interceptStreams(
    listener: (call: ModelCall, next: () => AsyncIterable<StreamChunk>) => AsyncIterable<StreamChunk>,
  ): void {
    ;(this.#ctx.on as Listen)('llm/stream', listener)
  }

  /** Ends another plugin's effect, found by its label, as that plugin's unloading would. No effect, no change. */
  async endEffect(label: string): Promise<void> {
    const fibers = [...this.#ctx.registry.values()].flatMap(plugin => [...plugin.fibers])
    const effects = fibers.flatMap(fiber => [...fiber._disposables])
    await effects.find(end => Reflect.get(end, Symbol.for('cordis.effect'))?.label === label)?.()
  }

  listen(listener: (event: AgentEvent) => void): Dispose {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  tell(event: AgentEvent): void {
    for (const listener of this.#listeners) this.guard(() => listener(event))
  }
}
