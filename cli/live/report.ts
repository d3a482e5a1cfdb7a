// `doctor --live --json`: made to be pasted into a bug report, so it holds no prompt, path, address or key.

import type { Health } from '../../lib/api/index.ts'
import manifest from '../../package.json' with { type: 'json' }
import type { Check } from '../checks.ts'
import type { LiveRun } from './run.ts'
import { TRIALS } from './trials.ts'

export function bugReport(ok: boolean, checks: Check[], health?: Health, run?: LiveRun): object {
  const trials = TRIALS.map(({ name }) => {
    const result = run?.results.find(each => each.name === name)
    return result ? { ...result, quote: undefined } : { name, status: 'skipped' }
  })
  return {
    ok,
    versions: {
      command: manifest.version,
      plugin: health?.version ?? null,
      dsh: health?.host.version ?? null,
      node: process.versions.node,
      platform: `${process.platform} ${process.arch}`,
    },
    model: run?.model ?? null,
    scripted: health?.scripted ?? null,
    seams: health?.host.features ?? null,
    // Their details name addresses and folders.
    checks: checks.map(({ name, status }) => ({ name, status })),
    trials,
    tokens: run?.tokens ?? 0,
    sessions: run?.sessions ?? { archived: 0, left: 0 },
  }
}
