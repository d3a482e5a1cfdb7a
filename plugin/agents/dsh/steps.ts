// Holds a model step back until the core lets it go, through the hook that DSH awaits before each one.

import { once } from 'node:events'
import type { Step, StepVerdict } from '../../core/agent-messages.ts'
import type { Agent, Message } from './dsh.ts'
import { isSubagent, rootOf } from './events.ts'
import type { Host } from './host.ts'
import { inputOf, isMail } from './messages.ts'
import type { Runtime } from './runtime.ts'

const isPrompt = (message: Message): boolean => message.source.kind === 'user'

type Ask = (step: Step) => Promise<StepVerdict>

/** The plugin that is loaded now, or the one that will be. It is global, as an upgrade loads this module anew. */
type Succession = { next: PromiseWithResolvers<Ask> }
const SUCCESSION = Symbol.for('dsh-session-hive.parked-steps')
const shared = globalThis as { [SUCCESSION]?: Succession }
shared[SUCCESSION] ??= { next: Promise.withResolvers() }
const succession = shared[SUCCESSION]

/** Saving the config reloads the plugin. A step that was parked then waits for the next instance, or for a person's Stop. */
async function askAcrossReloads(ask: Ask, step: Step): Promise<StepVerdict> {
  const { promise: successor } = succession.next
  const verdict = await ask(step)
  if (verdict !== 'unloaded' || step.signal.aborted) return verdict
  const nextAsk = await Promise.race([successor, once(step.signal, 'abort').then(() => undefined)])
  return nextAsk ? askAcrossReloads(nextAsk, step) : verdict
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
    succession.next.resolve(ask)
    succession.next = Promise.withResolvers()
    return runtime.intercept('agent/pre-step', async ({ agent, messages, step: number, signal }, next) => {
      const owner = isSubagent(agent.session) ? rootOf(runtime, agent.session) : { sessionId: agent.id, workId: null }
      if (!owner) return next()
      // What a subagent reads comes from its parent, whatever its source says.
      const inputs = owner.workId ? [] : messages.flatMap(message => inputOf(message) ?? [])
      const step: Step = { ...owner, first: number === 1, inputs, signal, personWaits: () => personWaits(agent) }
      if ((await askAcrossReloads(ask, step)) === 'set-aside') {
        // The step had taken these from the queue. The ledger offers its own mail again, and a goal its own round.
        const taken = messages.filter(message => !isMail(message) && message.source.kind !== 'goal')
        for (const message of taken) agent.inject(message)
        cancelTurn(agent)
      }
      return next()
    })
  }
}
