import type { Ledger } from '../../ledger/ledger.ts'

/** Retention keeps a chain while a worktree holds work of it that is not merged. */
export const hasUnmergedWork = (ledger: Ledger, chainId: string): boolean =>
  ledger.get(
    `SELECT 1 FROM commits JOIN worktrees USING (folder) WHERE chainId = ? AND worktrees.state != 'removed'
     AND commits.state != 'merged' AND (commits.state != 'unchanged' OR due)`,
    chainId,
  ) !== undefined
