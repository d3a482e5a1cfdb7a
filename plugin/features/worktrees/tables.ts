import { join, sep } from 'node:path'
import type { Changes, ReviewState } from '../../../lib/contract/changes.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { Table } from '../../ledger/table.ts'

export type Place = Pick<Session, 'cwd' | 'project' | 'branch'>

export type WorktreeRow = {
  folder: string
  /** Its session's folder, which is `subfolder` within `folder`. */
  cwd: string
  /** Null until the session has been made. */
  sessionId: string | null
  checkout: { folder: string; gitDir: string; commonDir: string }
  subfolder: string
  branch: string
  /** The branch that its work is merged into. */
  target: string
  start: string
  /** `kept`: its session is archived, and a person was told of work in it that no review shows. */
  state: 'live' | 'kept' | 'removing' | 'removed'
}

export class WorktreeTable extends Table<WorktreeRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'worktrees', key: 'folder', json: ['checkout'] })
  }

  of(sessionId: string): WorktreeRow | undefined {
    return this.first('sessionId = ?', sessionId)
  }

  /** The one that this path lies in, at any depth. */
  around(path: string): WorktreeRow | undefined {
    return this.first('instr(?, folder || ?) = 1', path + sep, sep)
  }

  existing(): WorktreeRow[] {
    return this.where("state != 'removed'")
  }

  placeOf(cwd: string): Place {
    const worktree = this.first('cwd = ?', cwd)
    const project = worktree ? join(worktree.checkout.folder, worktree.subfolder) : cwd
    return { cwd, project, branch: worktree?.branch ?? null }
  }

  /** What the workspace guard compares: a worktree counts as the folder that it was made from. */
  projectOf(cwd: string): string {
    return this.placeOf(cwd).project
  }
}

/** How the worktree stood when the task was handed over. */
export type Outset = {
  /** The branch's last commit, to which it returns if the task's work is discarded. */
  before: string
  /** The commit that the worker began with, which also holds what was brought in. */
  start: string
  brought: string[]
  conflicts: string[]
}

/** One request to a session with a worktree, and the commit that came of it. */
export type CommitRow = {
  relayId: string
  chainId: string
  sessionId: string
  folder: string
  state: 'working' | 'unchanged' | ReviewState
  /** Its task has ended, and the folder may hold work of it that is not committed yet. */
  due: boolean
  /** The task that was sent back as this one. */
  revises: string | null
  outset: Outset | null
  head: string | null
  /** What its diff is against. It stays once `head` is merged, when git could no longer tell. */
  base: string | null
  summary: Pick<Changes, 'files' | 'fileCount' | 'additions' | 'deletions'> | null
  conflicts: boolean
  reviewId: string | null
}

export class CommitTable extends Table<CommitRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'commits', key: 'relayId', flags: ['due', 'conflicts'], json: ['outset', 'summary'] })
  }

  /** Oldest first. */
  of(sessionId: string | null): CommitRow[] {
    return this.where('sessionId = ? ORDER BY rowid', sessionId)
  }

  dueOf(sessionId: string | null): CommitRow[] {
    return this.where('sessionId = ? AND due ORDER BY rowid', sessionId)
  }

  /** Whether a task of this session has work that is yet to be merged or discarded, or may have. */
  anyUndecided(sessionId: string): boolean {
    return this.exists("sessionId = ? AND (+state IN ('working', 'open') OR due)", sessionId)
  }

  /** The last commit made of this work, however often it was sent back. */
  latestRevisionOf(row: CommitRow): CommitRow {
    const next = this.first(
      'sessionId = ? AND revises = ? AND head IS NOT NULL ORDER BY rowid DESC',
      row.sessionId,
      row.relayId,
    )
    return next ? this.latestRevisionOf(next) : row
  }

  withoutReview(chainId: string): CommitRow[] {
    return this.where("chainId = ? AND +state = 'open' AND reviewId IS NULL", chainId)
  }

  unmergedIn(commonDir: string, target: string): CommitRow[] {
    const worktrees = "SELECT folder FROM worktrees WHERE checkout ->> 'commonDir' = ? AND target = ?"
    return this.where(`state IN ('open', 'sent-back') AND folder IN (${worktrees})`, commonDir, target)
  }
}

export const worktreesOf = (ledger: Ledger): WorktreeTable => ledger.table(WorktreeTable)
export const commitsOf = (ledger: Ledger): CommitTable => ledger.table(CommitTable)
