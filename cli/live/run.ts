// Runs the live trials one after another, and clears up whatever happens.

import { ApiError, type Health, type HiveClient } from '../../lib/api/index.ts'
import { messageOf } from '../../lib/contract/errors.ts'
import type { Check } from '../checks.ts'
import { Stage } from './stage.ts'
import { type Cause, Miss, Unproven } from './task.ts'
import { TRIALS, type Trial } from './trials.ts'

export type LiveOptions = { cwd?: string; model?: string; timeout: number }

/** `detail` holds no prompt, path or key. `quote` may, so it is only for the person at the terminal. */
export type Result = Check & { cause?: Cause; quote?: string | undefined; ms: number }

export type LiveRun = {
  results: Result[]
  /** Uncached input plus output. */
  tokens: number
  model: string | null
  sessions: { archived: number; left: number }
  /** Why the trials did not all run, where that was no trial's doing. */
  cutShort: Error | undefined
}

function missOf(error: unknown): Miss {
  if (error instanceof Miss) return error
  if (error instanceof ApiError) {
    return new Miss('host', `A call to the hive failed (${error.code}).`, {
      quote: error.message,
      fatal: error.code === 'UNREACHABLE',
    })
  }
  throw error
}

function verdictOf({ shows }: Trial, miss: Miss | Unproven | undefined): Omit<Result, 'name' | 'ms'> {
  if (miss instanceof Miss) return { status: 'fail', detail: miss.message, cause: miss.blames, quote: miss.quote }
  return miss ? { status: 'warn', detail: miss.message } : { status: 'ok', detail: shows }
}

export async function runTrials(
  api: HiveClient,
  health: Health,
  { timeout, ...options }: LiveOptions,
  onResult: (result: Result) => void,
): Promise<LiveRun> {
  const stage = new Stage(api, { ...options, presets: health.host.presets })
  const interrupted = new AbortController()
  const interrupt = (): void => interrupted.abort(new Error('Interrupted before all trials had run.'))
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt)

  async function attempt({ tools, needsOwnFolder, run }: Trial): Promise<Miss | Unproven | undefined> {
    if (needsOwnFolder && !stage.isLocal) return new Unproven('Not tried with --cwd. Run this on the machine of DSH.')
    const absent = tools.find(tool => !health.tools.includes(tool))
    if (absent)
      return new Miss(
        'setup',
        `The tool ${absent} is not offered: the "tools" setting leaves it out, or another plugin holds its name.`,
      )
    const limit = AbortSignal.timeout(timeout * 1000)
    try {
      await run({ api, stage, signal: AbortSignal.any([interrupted.signal, limit]) })
      return undefined
    } catch (error) {
      interrupted.signal.throwIfAborted()
      if (error instanceof Unproven) return error
      return limit.aborted && !(error instanceof Miss)
        ? new Miss('host', 'The trial ran out of time. Raise --timeout.')
        : missOf(error)
    }
  }

  const results: Result[] = []
  let cutShort: Error | undefined
  try {
    for (const trial of TRIALS) {
      interrupted.signal.throwIfAborted()
      const began = Date.now()
      const miss = await attempt(trial)
      const result = { name: trial.name, ...verdictOf(trial, miss), ms: Date.now() - began }
      results.push(result)
      onResult(result)
      if (miss instanceof Miss && miss.fatal) break
    }
  } catch (error) {
    cutShort = error instanceof Error ? error : new Error(messageOf(error))
  }

  const { archived, left } = await stage.clear()
  process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  return {
    results,
    tokens: archived.reduce((sum, { tokens }) => sum + tokens, 0),
    model: archived.find(({ model }) => model)?.model ?? null,
    sessions: { archived: archived.length, left },
    cutShort,
  }
}
