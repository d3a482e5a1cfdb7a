// What the form of a pool holds, and how it becomes settings.

import type { Pool, PoolSettings } from '../contract/pools.ts'
import { LIMITS, POOL_NAME } from '../contract/vocabulary.ts'

export type PoolDraft = Record<'name' | 'cwd' | 'size' | 'role' | 'agent' | 'preset' | 'model', string> & {
  kind: 'fresh' | 'named'
  members: string[]
  worktree: boolean
}

export const poolDraftOf = (pool: Partial<Pool>): PoolDraft => ({
  name: pool.name ?? '',
  kind: pool.members?.length ? 'named' : 'fresh',
  members: pool.members ?? [],
  cwd: pool.cwd ?? '',
  size: String(pool.size ?? 4),
  role: pool.role ?? '',
  agent: pool.agent ?? '',
  preset: pool.preset ?? '',
  model: pool.model ?? '',
  worktree: pool.worktree ?? false,
})

/** A Chinese input method types full-width digits. */
const sizeOf = (draft: PoolDraft): number => Number(draft.size.normalize('NFKC'))

export function poolProblemOf(draft: PoolDraft): 'name' | 'members' | 'folder' | 'size' | undefined {
  if (!POOL_NAME.test(draft.name.trim())) return 'name'
  if (draft.kind === 'named') return draft.members.length > 0 ? undefined : 'members'
  if (!draft.cwd.trim()) return 'folder'
  const size = sizeOf(draft)
  return Number.isInteger(size) && size >= 1 && size <= LIMITS.poolSize ? undefined : 'size'
}

export function settingsOf(draft: PoolDraft): PoolSettings {
  const { kind, members, cwd, role, agent, preset, model, worktree } = draft
  return kind === 'named' ? { members } : { cwd, size: sizeOf(draft), role, agent, preset, model, worktree }
}
