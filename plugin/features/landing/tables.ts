import type { Changes } from '../../../lib/contract/changes.ts'
import type { PlanBranch } from '../../../lib/contract/landing.ts'
import type { Claim } from '../../core/public.ts'
import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { Table } from '../../ledger/table.ts'
import type { Checkout } from '../worktrees/git/repository.ts'

export type Size = Pick<Changes, 'fileCount' | 'additions' | 'deletions'>

export const NO_SIZE: Size = { fileCount: 0, additions: 0, deletions: 0 }

/** A pool that lands on the branch. Its commands are kept here, since another plan may take over its name. */
export type LandingPool = { key: string; cwd: string; subfolder: string; setup?: string; check?: string }

/** A task's commit on the branch. It is `parent` itself where the task's change was there already. */
export type Placed = { relayId: string; parent: string; commit: string }

/** A move of the branch, with all that follows from it. It is stored before git is told, and finished after a kill. */
export type Move = {
  /** Null where the branch is made. */
  from: string | null
  to: string
  /** What else changes in the branch's row. */
  fields: Partial<Pick<BranchRow, 'state' | 'start' | 'size' | 'lastMerge'>>
  placed?: Placed[]
  /** Accepted by it. If one no longer stands, the move is undone. */
  claims?: Claim[]
  /** The tasks that it takes out. */
  removed?: (Pick<LandingRow, 'relayId' | 'droppedByName'> & { state: 'dropped' | 'replaced' })[]
}

export type BranchRow = {
  /** Its plan's key. */
  plan: string
  name: string
  base: string
  checkout: Checkout
  pools: LandingPool[]
  state: PlanBranch['state']
  /** Where its unmerged work begins. */
  start: string
  /** Its tip, as last seen. */
  head: string
  /** The last tip that the hive gave it. A person may have committed since. */
  passed: string
  size: Size
  /** With its base, as of the last look. */
  conflicts: boolean
  move: Move | null
  /** `commit` is in `into` for as long as the work is, and `start` is where that work began. */
  lastMerge: { into: string; commit: string; start: string } | null
  reviewId: string | null
}

export class BranchTable extends Table<BranchRow> {
  constructor(sql: Connection) {
    super(sql, {
      name: 'planBranches',
      key: 'plan',
      flags: ['conflicts'],
      json: ['checkout', 'pools', 'size', 'move', 'lastMerge'],
    })
  }

  all(): BranchRow[] {
    return this.where('true')
  }
}

/** One relay of a plan that has a branch. */
export type LandingRow = {
  relayId: string
  plan: string
  /** Its id in the plan, as it is compared. */
  task: string
  /** Its pool's folder within the repository. Null for a task that has no worktree, and lands nothing. */
  subfolder: string | null
  /** `replacing` is still on the branch, and is to be taken out because its task runs anew. */
  state: 'pending' | 'unchanged' | 'landed' | 'replacing' | 'replaced' | 'dropped' | 'merged'
  commitId: string | null
  /** False where it only went out with others, and so runs again if a task before it does. */
  droppedByName: boolean
  /** The tip that its worker is to find merged into its folder, at the next attempt. */
  tipToMerge: string | null
  /** The tip on which its own check last ran. Null where it has none. */
  checkedAt: string | null
  /** That run, if it failed. */
  failedCheckId: string | null
}

/** The run of a landed task's own check that failed on this tip. */
export const failedCheckOn = (tip: string | undefined, row: LandingRow): string | null =>
  row.checkedAt === tip ? row.failedCheckId : null

const IS_OPEN = '(SELECT endedAt FROM relays WHERE id = relayId) IS NULL'

export class LandingTable extends Table<LandingRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'landings', key: 'relayId', flags: ['droppedByName'] })
  }

  inState(plan: string, ...states: LandingRow['state'][]): LandingRow[] {
    return states.flatMap(state => this.where('plan = ? AND state = ? ORDER BY rowid', plan, state))
  }

  onBranch(plan: string): LandingRow[] {
    return this.inState(plan, 'landed', 'replacing')
  }

  /** The landed tasks whose own check has not run on `tip`. */
  checkedBefore(plan: string, tip: string): LandingRow[] {
    return this.where("plan = ? AND state = 'landed' AND checkedAt <> ? ORDER BY rowid", plan, tip)
  }

  /** Oldest first. */
  ofTask(plan: string, task: string): LandingRow[] {
    return this.where('plan = ? AND task = ? ORDER BY rowid', plan, task)
  }

  /** Later tasks tend to end last, so it looks at those first. */
  anyOpen(plan: string): boolean {
    return this.exists(`plan = ? AND state = 'pending' AND ${IS_OPEN} ORDER BY rowid DESC`, plan)
  }

  anyReplacing(plan: string): boolean {
    return this.exists("plan = ? AND state = 'replacing'", plan)
  }
}

export const branchesOf = (ledger: Ledger): BranchTable => ledger.table(BranchTable)
export const landingsOf = (ledger: Ledger): LandingTable => ledger.table(LandingTable)

/** Retention keeps a chain while a branch holds work of it that is not merged. */
export const hasUnmergedLanding = (ledger: Ledger, chainId: string): boolean =>
  ledger.get(
    `SELECT 1 FROM relays JOIN landings ON relayId = relays.id
     WHERE chainId = ? AND landings.state IN ('landed', 'replacing')`,
    chainId,
  ) !== undefined
