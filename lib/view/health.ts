import type { Health } from '../contract/health.ts'

/** Features that are off and tools that were skipped. A host without a login lacks nothing of ours. */
export function countLimitations({ host, skippedTools }: Health): number {
  const off = Object.entries(host.features).filter(([name, { on }]) => !on && name !== 'login')
  return off.length + skippedTools.length
}
