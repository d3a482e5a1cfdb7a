import { CHECK_SCHEMA } from './checks.ts'
import { CORE_SCHEMA } from './core.ts'
import { HISTORY_SCHEMA } from './history.ts'
import { IDEMPOTENCY_SCHEMA } from './idempotency.ts'
import { LANDING_SCHEMA } from './landing.ts'
import { LEFTOVERS_SCHEMA } from './leftovers.ts'
import { MONEY_SCHEMA } from './money.ts'
import { OUTAGE_SCHEMA } from './outages.ts'
import { POOL_SCHEMA } from './pools.ts'
import { STARTED_AGENTS_SCHEMA } from './started-agents.ts'
import { VERIFICATION_SCHEMA } from './verifications.ts'
import { WEBHOOK_SCHEMA } from './webhook.ts'
import { WORKTREE_SCHEMA } from './worktrees.ts'

/** The step from format 2: the core's tables first, then those of each feature. */
export const FORMAT_3 = [
  CORE_SCHEMA, //
  VERIFICATION_SCHEMA,
  IDEMPOTENCY_SCHEMA,
  POOL_SCHEMA,
  LEFTOVERS_SCHEMA,
  WEBHOOK_SCHEMA,
  HISTORY_SCHEMA,
  STARTED_AGENTS_SCHEMA,
  WORKTREE_SCHEMA,
  OUTAGE_SCHEMA,
  CHECK_SCHEMA,
  MONEY_SCHEMA,
  LANDING_SCHEMA,
].join('\n')
