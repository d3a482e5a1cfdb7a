import { dirname, join, sep } from 'node:path'
import type { Changes, ReviewState } from '../../../lib/contract/changes.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { Table } from '../../ledger/table.ts'
import type { Origin } from './git/repository.ts'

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
  /** The folder of the worktree in which it was asked for. Its first task builds on the work there. */
  parent: string | null
  /** It was made for a review, so nothing in it is work. */
  throwAway: boolean
  /** `kept`: its session is archived, and a person was told of work in it that no review shows. */
  state: 'live' | 'kept' | 'removing' | 'removed'
}

export class WorktreeTable extends Table<WorktreeRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'worktrees', key: 'folder', flags: ['throwAway'], json: ['checkout'] })
  }

  of(sessionId: string): WorktreeRow | undefined {
    return this.first('sessionId = ?', sessionId)
  }

  /** The one that this path lies in, at any depth. */
  around(path: string): WorktreeRow | undefined {
    return this.first('instr(?, folder || ?) = 1', path + sep, sep)
  }

  /** The folders that hold, or have held, worktrees. */
  parentFolders(): string[] {
    return [...new Set((this.sql.values('SELECT folder FROM worktrees').flat() as string[]).map(path => dirname(path)))]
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

/** Where the worktree for a pool's task comes from. It is noted when the task is sent, as the person may then switch. */
export type TaskOriginRow = {
  relayId: string
  cwd: string
  origin: Origin
  /** Its target is a plan's branch, whose review decides for it. `origin.start` is then a commit of the person's. */
  lands: boolean
  /** That review has given its work up, which is discarded as soon as it is committed. */
  unwanted: boolean
}

export class TaskOriginTable extends Table<TaskOriginRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'taskOrigins', key: 'relayId', flags: ['lands', 'unwanted'], json: ['origin'] })
  }

  latestFor(cwd: string): TaskOriginRow | undefined {
    return this.first('cwd = ? AND NOT lands ORDER BY rowid DESC', cwd)
  }
}

/** Another task, whose unmerged change a task began with. */
export type BuiltOn = {
  relayId: string
  /** Its files that conflicted. They are not in the later task's `base`, so that task's change brings them. */
  resolved?: string[]
}

/** How the worktree stood when the task was handed over. */
export type TaskStart = {
  /** By the file system's clock. */
  at: number
  /** The commit to which the changes of `builtOn` were applied. */
  root: string
  builtOn: BuiltOn[]
  /** The branches that the worker is told of. */
  brought: string[]
  /** The files in which the worker found conflicts. */
  conflicts: string[]
}

/** `commit` is in the branch for as long as the work is. Where the hive made it, `parent` is the commit before. */
export type MergeRecord = { into: string; commit: string; parent?: string; at: number }

/** One request to a session with a worktree, and its change: the difference from `base` to `head`. */
export type CommitRow = {
  relayId: string
  chainId: string
  sessionId: string
  folder: string
  state: 'working' | 'unchanged' | ReviewState
  /** Its task has ended, and the folder may hold work of it that is not committed yet. */
  due: boolean
  /** The task that was sent back or retried as this one. This one's change replaces it. */
  revises: string | null
  start: TaskStart | null
  head: string | null
  base: string | null
  summary: Pick<Changes, 'files' | 'fileCount' | 'additions' | 'deletions'> | null
  /** What the worker made and git does not take. */
  ignored: string[] | null
  merged: MergeRecord | null
  conflicts: boolean
  reviewId: string | null
}

export class CommitTable extends Table<CommitRow> {
  constructor(sql: Connection) {
    super(sql, {
      name: 'commits',
      key: 'relayId',
      flags: ['due', 'conflicts'],
      json: ['start', 'summary', 'ignored', 'merged'],
    })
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

  /** The last change made of this work, however often it was sent back or retried. */
  latestRevisionOf(row: CommitRow): CommitRow {
    const clause = "revises = ? AND head IS NOT NULL AND state != 'working' ORDER BY rowid DESC"
    const next = row.state === 'sent-back' ? this.first(clause, row.relayId) : undefined
    return next ? this.latestRevisionOf(next) : row
  }

  withoutReview(chainId: string): CommitRow[] {
    return this.where("chainId = ? AND +state = 'open' AND reviewId IS NULL", chainId)
  }

  open(): CommitRow[] {
    return this.where("state = 'open' ORDER BY rowid")
  }

  mergedSince(time: number): CommitRow[] {
    return this.where("merged IS NOT NULL AND merged ->> 'at' > ?", time)
  }
}

export const worktreesOf = (ledger: Ledger): WorktreeTable => ledger.table(WorktreeTable)
export const commitsOf = (ledger: Ledger): CommitTable => ledger.table(CommitTable)
export const originsOf = (ledger: Ledger): TaskOriginTable => ledger.table(TaskOriginTable)
export const landsOnBranch = (ledger: Ledger, relayId: string): boolean =>
  originsOf(ledger).get(relayId)?.lands ?? false
