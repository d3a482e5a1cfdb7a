// What the parts of this feature share.

import type { FeatureNeeds } from '../hive.ts'
import type { Turns } from './turns.ts'

/** Work on a repository takes turns by its `commonDir`, and work in a worktree by its `folder`. */
export type Context = FeatureNeeds & { turns: Turns }
