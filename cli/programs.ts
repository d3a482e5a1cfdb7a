import type { HiveClient } from '../lib/api/index.ts'
import { BUILT_IN_AGENTS } from '../lib/contract/vocabulary.ts'
import type { Check } from './checks.ts'

const FINE: Partial<Record<string, string>> = {
  ready: 'Installed and logged in.',
  installed: 'Installed. Run this in a terminal of your own to see whether it is logged in.',
}

/** A built-in agent that is not installed is no fault, until a pool needs it. */
export async function programChecks(api: HiveClient): Promise<Check[]> {
  // A session's shell may not start them, and an older plugin has none.
  const programs = await api
    .checkPrograms()
    .catch(() => api.listPrograms())
    .catch(() => undefined)
  if (!programs) return []
  const used = new Set((await api.listPools()).items.map(({ agent }) => agent?.toLowerCase()))
  return programs.items.map(({ name, state, reason = '' }) => {
    const isOptional = state === 'missing' && !used.has(name) && BUILT_IN_AGENTS.some(each => each === name)
    const detail = FINE[state] ?? (isOptional ? `Optional. ${reason}` : reason)
    return { name: `agent ${name}`, status: FINE[state] || isOptional ? 'ok' : 'warn', detail }
  })
}
