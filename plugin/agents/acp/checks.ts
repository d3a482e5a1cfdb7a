// Whether an agent could work: found before a pool or a plan is stored, and shown by `doctor`.

import type { AgentProgram } from '../../../lib/contract/agents.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { ModelRoute } from '../../core/agent-messages.ts'
import { AgentFailure } from './failures.ts'
import { findProgram } from './launch.ts'
import type { ProbeNeeds } from './probe.ts'
import { type Program, programOf, routeTo } from './profiles/index.ts'
import type { TurnNeeds } from './turn.ts'

/** A plan is checked, previewed and then run, and each would start the program again. */
const TRUSTED_MS = 60_000

export type Checks = {
  /** Throws where it is not installed. */
  assertInstalled(name: string): Promise<void>
  /** Also starts it, and throws where it is not logged in, lacks the model or cannot be confined. */
  assertReady(name: string, model: string | null): Promise<void>
  /** What it would call, if it can be started and says so. */
  routeOf(name: string, model: string | null): Promise<ModelRoute | undefined>
  describe(name: string, start: boolean): Promise<AgentProgram>
}

type Probed = { model?: string; failure?: AgentFailure }

function asFailure(fault: unknown): AgentFailure {
  if (fault instanceof AgentFailure) return fault
  throw fault
}

function refusal({ install, logIn, name }: Program, { kind, message }: AgentFailure): HiveError {
  const [reason, command] = kind === 'missing' ? (['NO_PROGRAM', install] as const) : (['NO_LOGIN', logIn] as const)
  const details = kind !== 'refused' && command ? { reason, name, command } : undefined
  return new HiveError('AGENT_UNAVAILABLE', message, { details })
}

export function createChecks(needs: ProbeNeeds & Pick<TurnNeeds, 'config'>): Checks {
  const probes = new Map<string, Promise<Probed>>()
  const programNamed = (name: string): Program => programOf(needs.config, name)
  const lookFor = (name: string): Promise<AgentFailure | undefined> =>
    findProgram(programNamed(name)).then(() => undefined, asFailure)

  function tryOut(name: string, model: string | null): Promise<Probed> {
    const key = JSON.stringify([name, model])
    const known = probes.get(key)
    if (known) return known
    const forget = (): void => void probes.delete(key)
    const probing = import('./probe.ts')
      .then(({ probe }) => probe(needs, programNamed(name), model))
      .then(
        (model): Probed => ({ model }),
        (fault): Probed => ({ failure: asFailure(fault) }),
      )
    probing.then(({ failure }) => (failure ? forget() : setTimeout(forget, TRUSTED_MS).unref()), forget)
    probes.set(key, probing)
    return probing
  }

  return {
    async assertInstalled(name) {
      const failure = await lookFor(name)
      if (failure) throw refusal(programNamed(name), failure)
    },

    async assertReady(name, model) {
      const { failure } = await tryOut(name, model)
      // What may pass by itself is a task's to meet, and to wait out.
      if (failure && ['missing', 'login', 'refused'].includes(failure.kind)) throw refusal(programNamed(name), failure)
    },

    async routeOf(name, asked) {
      const { model } = await tryOut(name, asked)
      return model ? routeTo(programNamed(name), model) : undefined
    },

    async describe(name, start) {
      const failure = start ? (await tryOut(name, null)).failure : await lookFor(name)
      if (!failure) return { name, state: start ? 'ready' : 'installed' }
      const state = failure.kind === 'missing' ? 'missing' : failure.kind === 'login' ? 'logged-out' : 'failing'
      return { name, state, reason: failure.message }
    },
  }
}
