// A `setup` that fails on code where it has passed before is not the code's fault: a package registry is down.
// It is tried again until it passes, and a person is asked after `outageMs`.

import { createHash } from 'node:crypto'
import type { Blocker } from '../../../lib/contract/blocker.ts'
import { HIVE } from '../../../lib/contract/vocabulary.ts'
import { pause } from '../../core/clock.ts'
import { raiseHold, type Transaction } from '../../core/public.ts'
import type { Context } from './context.ts'
import type { RunResult, RunSpec } from './runner.ts'
import { PassedSetupTable } from './tables.ts'
import { failureText } from './wording.ts'

const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 120_000
const PROVIDER = 'package registry'
const HOLD_PREFIX = 'registry:'

export type SetupSpec = Omit<RunSpec, 'kind'> & {
  /** Called with what the work waits for, each time that this changes. */
  onBlocker?(blocker: Blocker): void
}

/** Gives a failure only where the code is at fault, or a person gave up waiting. */
export type RunSetup = (spec: SetupSpec) => Promise<RunResult>

export const setupKeyOf = (command: string, where: string): string =>
  createHash('sha256').update(`${where}\0${command}`).digest('base64url')

/** `changed` aborts to end every pause: a try has passed, or a person has answered. */
type Outage = { since: number; askAt: number; waiting: number; givenUp: boolean; changed: AbortController }

export function createSetupRunner(context: Context): RunSetup {
  const { ledger, config, engine, folders, jobs, runner } = context
  const passed = ledger.table(PassedSetupTable)
  /** By the key of their hold. One repository's setups share one. */
  const outages = new Map<string, Outage>()

  function withdraw({ now }: Transaction, key: string): void {
    const hold = ledger.inbox.openByKey(key)
    if (hold) ledger.inbox.close(hold, 'withdrawn', now)
  }

  function tell(outage: Outage | undefined, change: Partial<Outage>): void {
    const changed = outage?.changed
    if (outage) Object.assign(outage, change, { changed: new AbortController() })
    changed?.abort()
  }

  engine.use({
    on: {
      'hold.answered'({ now }, { key }, { decision }) {
        const change = { givenUp: decision === 'deny', askAt: now + config.outageMs }
        ledger.afterCommit(() => tell(outages.get(key ?? ''), change))
      },
    },
  })
  // A hold from before a restart is raised again if the outage lasts.
  for (const { key } of ledger.inbox.openOfKind('hold')) {
    if (key?.startsWith(HOLD_PREFIX)) engine.lanes.add(key, () => engine.run(tx => withdraw(tx, key)))
  }

  async function blockerFor(key: string, outage: Outage, result: RunResult): Promise<Blocker> {
    if (engine.clock.now() < outage.askAt) return { reason: 'outage', provider: PROVIDER, since: outage.since }
    const title = 'A setup that has passed before keeps failing'
    const { command, id: checkId } = result
    const detail = {
      reason: 'outage',
      provider: PROVIDER,
      command,
      checkId,
      cause: failureText(result, config, { fenced: false }),
    } as const
    const itemId = await jobs.store(tx => raiseHold(tx, { key, title, sessionId: HIVE, excerpt: command, detail }))
    return { reason: 'person', itemId, kind: 'hold', title, sessionId: HIVE, sessionTitle: HIVE }
  }

  async function waitOut(spec: SetupSpec, key: string, first: RunResult): Promise<RunResult> {
    const now = engine.clock.now()
    const begun = { since: now, askAt: now + config.outageMs, givenUp: false, changed: new AbortController() }
    const outage = outages.get(key) ?? { ...begun, waiting: 0 }
    const signal = AbortSignal.any([spec.signal, jobs.closing])
    outages.set(key, outage)
    outage.waiting++
    try {
      let result = first
      for (let ms = FIRST_PAUSE_MS; result.state !== 'passed'; ms = Math.min(ms * 2, LONGEST_PAUSE_MS)) {
        if (outage.givenUp) return result
        const { changed } = outage
        spec.onBlocker?.(await blockerFor(key, outage, result))
        await pause(engine.clock, ms, AbortSignal.any([signal, changed.signal]))
        signal.throwIfAborted()
        if (!outage.givenUp) result = await runner.run({ ...spec, kind: 'setup' })
      }
      tell(outage, { askAt: engine.clock.now() + config.outageMs })
      return result
    } finally {
      if (--outage.waiting === 0) {
        outages.delete(key)
        if (!jobs.closing.aborted) await jobs.store(tx => withdraw(tx, key))
      }
    }
  }

  return async spec => {
    const { command, cwd } = spec
    const code = await folders.codeIn(cwd)
    const repository = runner.repositoryOf(cwd)
    const codeKey = code && setupKeyOf(command, `${repository} ${code}`)
    const onQueued = (checkId: string): void => {
      spec.onQueued?.(checkId)
      spec.onBlocker?.({ reason: 'setup', command, checkId })
    }
    const result = await runner.run({ ...spec, kind: 'setup', onQueued })
    if (!codeKey) return result
    if (result.state === 'passed') await jobs.store(() => passed.note(codeKey))
    else if (config.outageMs > 0 && passed.get(codeKey)) return waitOut(spec, HOLD_PREFIX + repository, result)
    return result
  }
}
