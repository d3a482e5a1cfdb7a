// What the parts of this feature share.

import type { KeyedMutex } from '../../core/mutex.ts'
import type { FeatureNeeds } from '../needs.ts'

/** Work on a repository takes turns by its `commonDir`, and work in a worktree by its `folder`. */
export type Context = FeatureNeeds & { mutex: KeyedMutex }
