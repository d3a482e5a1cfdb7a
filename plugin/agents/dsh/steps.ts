// Holds a model step back until the core lets it go, through the hook that DSH awaits before each one.

import { once } from 'node:events'
import type { StepVerdict } from '../../core/agent-messages.ts'
import type { Agent, Message, Waterfalls } from './dsh.ts'
import { isSubagent, rootOf } from './events.ts'
import type { Host } from './host.ts'
import { inputOf, isMail } from './messages.ts'
import type { Runtime } from './runtime.ts'

const isPrompt = (message: Message): boolean => message.source.kind === 'user'

type PreStep = Waterfalls['agent/pre-step']['request']

/** Decides a step and acts on the verdict. Both use the listeners of one instance of the plugin, which end with it. */
type Guard = (request: PreStep) => Promise<StepVerdict>

/** Resolves with the guard of the plugin's next instance. It is global, as an upgrade loads this module anew. */
type Succession = { next: PromiseWithResolvers<Guard> }
const SUCCESSION = Symbol.for('dsh-session-hive.parked-steps')
const shared = globalThis as { [SUCCESSION]?: Succession }
shared[SUCCESSION] ??= { next: Promise.withResolvers() }
const succession = shared[SUCCESSION]

/** Saving the config reloads the plugin. A step that was parked then waits for the next instance, or for a person's Stop. */
async function guardAcrossReloads(guard: Guard, request: PreStep): Promise<void> {
  const { promise: successor } = succession.next
  const { signal } = request
  if ((await guard(request)) !== 'unloaded' || signal.aborted) return
  const nextGuard = await Promise.race([successor, once(signal, 'abort').then(() => undefined)])
  if (nextGuard) await guardAcrossReloads(nextGuard, request)
}

export function createStepGuard(runtime: Runtime, cancelTurn: (agent: Agent) => void): Host['guardSteps'] {
  const parked = new WeakMap<Agent, AbortController>()
  runtime.on('agent/inbox/inserted', ({ agent, message }) => {
    if (isPrompt(message)) parked.get(agent)?.abort()
  })

  function personWaits(agent: Agent): AbortSignal {
    if ([...agent.inbox.nextStep, ...agent.inbox.nextTurn].some(isPrompt)) return AbortSignal.abort()
    const prompted = new AbortController()
    parked.set(agent, prompted)
    return prompted.signal
  }

  return ask => {
    const guard: Guard = async ({ agent, messages, step: number, signal }) => {
      const owner = isSubagent(agent.session) ? rootOf(runtime, agent.session) : { sessionId: agent.id, workId: null }
      if (!owner) return 'run'
      // What a subagent reads comes from its parent, whatever its source says.
      const inputs = owner.workId ? [] : messages.flatMap(message => inputOf(message) ?? [])
      const verdict = await ask({
        ...owner,
        first: number === 1,
        inputs,
        signal,
        personWaits: () => personWaits(agent),
      })
      if (verdict === 'set-aside') {
        // The step had taken these from the queue. The ledger offers its own mail again, and a goal its own round.
        const taken = messages.filter(message => !isMail(message) && message.source.kind !== 'goal')
        for (const message of taken) agent.inject(message)
        cancelTurn(agent)
      }
      return verdict
    }
    succession.next.resolve(guard)
    succession.next = Promise.withResolvers()
    /** The agents whose step has had its first try. */
    const tried = new WeakSet<Agent>()
    const stops = [
      runtime.intercept('agent/pre-step', async (request, next) => {
        tried.delete(request.agent)
        await guardAcrossReloads(guard, request)
        return next()
      }),
      // DSH tries a failed call again within its step, without end under some policies, and each try may cost.
      runtime.intercept('agent/request', (request, next) => {
        if (tried.has(request.agent)) return guardAcrossReloads(guard, { ...request, messages: [] }).then(next)
        tried.add(request.agent)
        return next()
      }),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }
}
