// What the parts of this feature share.

import type { FeatureNeeds } from '../needs.ts'
import type { Folders } from '../worktrees/folders.ts'
import type { Jobs } from './jobs.ts'
import type { Runner } from './runner.ts'

export type Context = FeatureNeeds & { folders: Folders; jobs: Jobs; runner: Runner }
