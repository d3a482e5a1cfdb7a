import { AGENTS_SCHEMA } from './agents.ts'
import { CORE_SCHEMA } from './core.ts'
import { CREATED_SESSIONS_SCHEMA } from './created-sessions.ts'
import { DEPENDENCY_SCHEMA } from './dependencies.ts'
import { FILES_SCHEMA } from './files.ts'
import { HOSTS_SCHEMA } from './hosts.ts'
import { MONEY_SCHEMA } from './money.ts'
import { OUTAGE_SCHEMA } from './outages.ts'
import { PLAN_SCHEMA } from './plans.ts'
import { POOL_SCHEMA } from './pools.ts'
import { REPORT_SCHEMA } from './report.ts'
import { SCRIPT_SCHEMA } from './scripts.ts'
import { SESSION_MODEL_SCHEMA } from './session-model.ts'
import { WORKTREE_SCHEMA } from './worktrees.ts'

/** The step from format 1: the core's tables first, then those of each feature. */
export const FORMAT_2 = [
  CORE_SCHEMA, //
  SESSION_MODEL_SCHEMA,
  CREATED_SESSIONS_SCHEMA,
  MONEY_SCHEMA,
  OUTAGE_SCHEMA,
  REPORT_SCHEMA,
  FILES_SCHEMA,
  DEPENDENCY_SCHEMA,
  POOL_SCHEMA,
  WORKTREE_SCHEMA,
  PLAN_SCHEMA,
  SCRIPT_SCHEMA,
  HOSTS_SCHEMA,
  AGENTS_SCHEMA,
].join('\n')
