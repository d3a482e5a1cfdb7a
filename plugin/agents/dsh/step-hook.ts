// Whether DSH really asks us before each model step. No service says so, but a step that nobody announced does.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Availability } from '../../../lib/contract/health.ts'
import type { LiveSession } from './dsh.ts'
import type { Runtime } from './runtime.ts'

const NO_BRAKE =
  'DSH ran a model step without asking Session Hive, so token limits and budgets hold back new work only, not a running turn. Stop such a turn yourself. Upgrade Session Hive, or remove the plugin that takes over agent/pre-step.'

export function watchStepHook(runtime: Runtime): () => Availability {
  /** Only for turns that we saw begin: an earlier one may have been announced before we were there to hear it. */
  const announced = new WeakMap<LiveSession, boolean>()
  let missed = false

  runtime.intercept('agent/pre-step', ({ agent }, next) => {
    announced.set(agent.session, true)
    return next()
  })
  runtime.onLog((session, { type }) => {
    if (type === 'step/start' && announced.get(session) === false && !missed) {
      missed = true
      runtime.report(new HiveError('UNSUPPORTED', NO_BRAKE))
    }
    if (type === 'turn/start' || type === 'step/start') announced.set(session, false)
  })
  return () => (missed ? { on: false, reason: NO_BRAKE } : { on: true })
}
