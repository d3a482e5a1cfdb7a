// Checks a plan's keys and the types of its values, and words each fault for the person who wrote the file.

import type { z } from 'zod'
import type { Fault } from '../../../lib/contract/errors.ts'
import { explainFault } from '../../../lib/contract/faults.ts'
import { PlanPool, PlanSpec, TaskSpec } from '../../../lib/contract/plans.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { quoted } from '../sessions/names.ts'
import { refuseIfAny } from './refusal.ts'
import { writtenOut } from './shorthand.ts'

const FIXES: Record<string, string> = {
  name: 'Name the plan, such as "name: nightly".',
  budget: 'Write a number above 0 with no currency sign, such as "budget: 5".',
  into: 'Name a new branch, such as "into: hive/nightly".',
  base: 'Name a branch, such as "base: main".',
  pools: 'Write each pool as "fixers: { cwd: ., size: 4 }".',
  tasks: 'List each task as "- Fix the API", or as "- { id: api, to: Reviewer, text: Review the API }".',
  approvals: 'Write ask or deny.',
  id: 'Give the task a short id of its own.',
  to: 'Name a session, or a pool as "pool:<name>".',
  text: 'Write what the session should do, in quotes if it begins with a bracket.',
  after: 'List ids of tasks, such as "after: [api, docs]".',
  members: 'List sessions, such as "members: [Backend, Frontend]".',
  size: `Write a whole number from 1 to ${LIMITS.poolSize}.`,
  worktree: 'Write true or false.',
  setup: 'Write a shell command in quotes, such as "npm ci".',
  check: 'Write a shell command in quotes, such as "npm test".',
  protect: 'List paths or globs, such as protect: [package.json, "test/**"].',
  attempts: `Write a whole number from 1 to ${LIMITS.attempts}.`,
  reviewer: 'Name a session, or a pool as "pool:<name>".',
}

const KEYS: Record<string, string> = {
  tasks: `A task takes ${Object.keys(TaskSpec.shape).join(', ')}.`,
  pools: `A pool takes ${Object.keys(PlanPool.shape).join(', ')}.`,
  plan: 'A plan takes name, budget, into, base, pools, tasks.',
}

/** A null stands for "not given", as in every body. */
function withoutNulls(value: unknown, depth: number): unknown {
  if (depth === 0 || typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(item => withoutNulls(item, depth - 1))
  const given = Object.entries(value).filter(([, item]) => item !== null)
  return Object.fromEntries(given.map(([key, item]) => [key, withoutNulls(item, depth - 1)]))
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const path = issue.path as Fault['path']
  const [part = 'plan', , field] = path
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(key => ({
      path: [...path, key],
      message: `The key ${quoted(key)} is unknown${part === 'plan' && key in PlanPool.shape ? ' here: it belongs to a pool' : ''}. ${KEYS[part]}`,
    }))
  }
  const key = field ?? part
  const whole = { plan: 'The plan', tasks: 'A task', pools: 'A pool' }[part]
  const subject = path.length === 0 || (path.length === 2 && whole) ? whole : `"${key}"`
  const cause = issue.message
    .replace(/be of type (object|record)/, 'have keys and values')
    .replace('of type array', 'a list')
  return [{ path, message: `${subject} ${cause}. ${FIXES[key] ?? ''}`.trim() }]
}

/** Throws where the body is no plan. */
export function specOf(body: unknown): PlanSpec {
  const { tasks } = Object(body) as { tasks?: unknown }
  if (Array.isArray(tasks) && tasks.length > LIMITS.planTasks) {
    const message = `The plan has ${tasks.length} tasks, and the limit is ${LIMITS.planTasks}. Split it into several plans.`
    refuseIfAny([{ path: ['tasks', LIMITS.planTasks], message }])
  }
  const whole = writtenOut(withoutNulls(body, 3))
  const parsed = PlanSpec.safeParse(whole.body, { error: explainFault })
  // A misspelt "pools" or "to" is the cause, and tasks with no target only follow from it.
  refuseIfAny(parsed.error?.issues.flatMap(faultsOf) ?? whole.faults)
  return parsed.data as PlanSpec
}
