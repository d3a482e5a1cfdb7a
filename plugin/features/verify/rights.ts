// A check runs code that a worker wrote, so it gets no more rights than anyone who had a hand in it.

import type { SandboxMode } from '../../agents/dsh/shell.ts'

const NARROWEST_FIRST: SandboxMode[] = ['read-only', 'workspace-write', 'danger-full-access']

/** In `auto` a model reviews each call, and none would review this one. A mode that we do not know gets the least. */
const rankOf = (mode: string): number =>
  Math.max(NARROWEST_FIRST.indexOf(mode === 'auto' ? 'workspace-write' : (mode as SandboxMode)), 0)

export const narrowest = (...modes: (string | undefined)[]): SandboxMode =>
  NARROWEST_FIRST[Math.min(...modes.flatMap(mode => (mode === undefined ? [] : rankOf(mode))))] ?? 'read-only'
