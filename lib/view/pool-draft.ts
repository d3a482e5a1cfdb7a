// What the form of a pool holds, and how it becomes settings.

import type { Pool, PoolSettings } from '../contract/pools.ts'
import { DEFAULT_ATTEMPTS, LIMITS, POOL_NAME } from '../contract/vocabulary.ts'
import { hasBadAttempts, type VerifierDraft, verifiersOf } from './verifier-draft.ts'

export type PoolDraft = Record<'name' | 'cwd' | 'size' | 'role' | 'agent' | 'preset' | 'model', string> &
  VerifierDraft & {
    kind: 'fresh' | 'named'
    members: string[]
    worktree: boolean
    setup: string
    /** One on each line. */
    protect: string
    approvals: Pool['approvals']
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
  setup: pool.setup ?? '',
  check: pool.check ?? '',
  protect: pool.protect?.join('\n') ?? '',
  attempts: String(pool.attempts ?? ''),
  reviewer: pool.reviewer ?? '',
  approvals: pool.approvals ?? 'ask',
})

/** A Chinese input method types full-width digits. */
const sizeOf = (draft: PoolDraft): number => Number(draft.size.normalize('NFKC'))

export function poolProblemOf(draft: PoolDraft): 'name' | 'members' | 'folder' | 'size' | 'attempts' | undefined {
  if (!POOL_NAME.test(draft.name.trim())) return 'name'
  if (hasBadAttempts(draft)) return 'attempts'
  if (draft.kind === 'named') return draft.members.length > 0 ? undefined : 'members'
  if (!draft.cwd.trim()) return 'folder'
  const size = sizeOf(draft)
  return Number.isInteger(size) && size >= 1 && size <= LIMITS.poolSize ? undefined : 'size'
}

/** `setup` and `protect` are for worktrees. What a pool already has stays in view, so that a save never drops it unseen. */
export const hasWorktreeFields = ({ kind, worktree, setup, protect }: PoolDraft): boolean =>
  (kind === 'fresh' && worktree) || Boolean(setup || protect)

export function settingsOf(draft: PoolDraft): PoolSettings {
  const { kind, members, cwd, role, agent, preset, model, worktree } = draft
  const { check = '', reviewer = '', attempts = DEFAULT_ATTEMPTS } = verifiersOf(draft)
  const protect = draft.protect.split('\n').flatMap(line => line.trim() || [])
  const workers = kind === 'named' ? { members } : { cwd, size: sizeOf(draft), role, agent, preset, model, worktree }
  return { ...workers, setup: draft.setup, check, protect, attempts, reviewer, approvals: draft.approvals }
}
