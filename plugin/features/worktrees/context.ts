// What the parts of this feature share.

import type { KeyedMutex } from '../../core/mutex.ts'
import type { Absences } from '../absences/index.ts'
import type { FeatureNeeds } from '../needs.ts'
import type { WorktreeRow } from './tables.ts'

export type Context = FeatureNeeds & {
  /** Work on a repository takes turns by its `commonDir`, and work in a worktree by its `folder`. */
  mutex: KeyedMutex
  absences: Absences
  /** After the commit under way: commits what is due in the worktree, and removes it if nobody needs it. */
  settle(worktree: WorktreeRow | undefined): void
  /** After the commit under way: finds out whether a task's change conflicts or is merged. */
  recheck(relayId: string): void
}
