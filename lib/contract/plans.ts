import { z } from 'zod'
import { TaskResult, Timestamp } from './common.ts'
import { PlanBranch, TaskLanding } from './landing.ts'
import { Budget, Cost } from './money.ts'
import { PoolSettings } from './pools.ts'
import { ScriptName } from './relays.ts'
import { TaskVerifiers } from './verification.ts'
import { LIMITS, RELAY_STATES } from './vocabulary.ts'

/** JSON has `1` for the id that a person wrote as 1. */
const Name = z.preprocess(
  value => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1).max(LIMITS.titleChars),
)

export const TaskSpec = z.strictObject({
  id: Name,
  to: Name.describe('A session id, a title that only one session has, or `pool:<name>`'),
  text: z.string().regex(/\S/, 'must not be empty'),
  after: z
    .preprocess(value => (value === null ? [] : [value].flat()), z.array(Name))
    .optional()
    .describe('The ids of the tasks whose replies it needs. One id needs no list'),
  ...TaskVerifiers.shape,
})
export type TaskSpec = z.infer<typeof TaskSpec>

export const RerunPlan = z.object({
  again: z.boolean().optional().describe('Run every task afresh, also those that have replied'),
})
export type RerunPlan = z.infer<typeof RerunPlan>

export const PlanPool = PoolSettings.extend({
  cwd: z.string().trim().min(1).optional().describe('Absolute, or relative to `folder`'),
}).strict()

export const PlanSpec = z.strictObject({
  name: Name.refine(name => !/^\.+$/.test(name), 'must hold more than dots'),
  budget: Budget.optional().describe('What one run may cost'),
  into: Name.optional().describe('The branch on which passed work collects. The hive makes it'),
  base: Name.optional().describe("The branch that `into` is made from. By default the checkout's"),
  pools: z.record(z.string(), PlanPool).optional().describe('By name. Each is made, or given these settings'),
  tasks: z.array(TaskSpec).min(1).max(LIMITS.planTasks),
  folder: z.string().trim().optional().describe("The folder of the plan's file"),
  as: ScriptName.optional(),
  ...RerunPlan.shape,
})
export type PlanSpec = z.infer<typeof PlanSpec>

/** A plan as it may be written. */
export const PlanBody = PlanSpec.extend({
  tasks: z
    .array(z.union([z.string(), TaskSpec.partial({ id: true, to: true })]))
    .min(1)
    .max(LIMITS.planTasks)
    .describe("A string is a task's `text`. A missing `id` comes from the text, and a missing `to` is the only pool"),
})
export type PlanBody = z.infer<typeof PlanBody>

export const PlanTask = z.object({
  id: z.string(),
  relayId: z.string().describe('Its latest relay, after any retry or hand-over'),
  state: z.enum(RELAY_STATES),
  result: TaskResult,
  chainId: z.string().describe('The run that it belongs to'),
  after: z.array(z.string()),
  landing: TaskLanding.optional().describe("Set where its work goes to the plan's branch"),
})
export type PlanTask = z.infer<typeof PlanTask>

export const Plan = z.object({
  name: z.string(),
  chainId: z.string().describe('Its latest run'),
  startedAt: Timestamp,
  tasks: z.array(PlanTask),
  branch: PlanBranch.nullable().describe('Null for a plan without `into`'),
  earlierUsage: Cost.describe('What the earlier runs cost in which these tasks were done or tried'),
})
export type Plan = z.infer<typeof Plan>

/** The last three keep a task as it is. All others start it. */
const STEP_REASONS = ['new', 'again', 'changed', 'unreplied', 'after', 'open', 'replied', 'dropped'] as const
export type StepReason = (typeof STEP_REASONS)[number]

export const PlanStep = z.object({
  id: z.string(),
  to: z.string(),
  label: z.string(),
  after: z.array(z.string()),
  starts: z.boolean(),
  reason: z.enum(STEP_REASONS).describe('Why it starts, or why it does not'),
})
export type PlanStep = z.infer<typeof PlanStep>

const Warnings = z.array(z.string()).describe('Such as that open tasks of an earlier run are cancelled')

const Effect = { message: z.string().describe('The same in words. It is among the `warnings` too') }

/** What a run changes beside starting tasks. */
export const PlanEffect = z.discriminatedUnion('kind', [
  z
    .object({ kind: z.enum(['replaced', 'removed']), tasks: z.array(z.string()), ...Effect })
    .describe('Open tasks that are cancelled to start afresh, or that go on although the plan no longer has them'),
  z.object({
    kind: z.literal('pool'),
    name: z.string(),
    changes: z.array(z.object({ key: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
    ...Effect,
  }),
  z
    .object({ kind: z.literal('budget'), from: z.number().nullable(), to: z.number(), ...Effect })
    .describe('Of the run that is under way'),
])
export type PlanEffect = z.infer<typeof PlanEffect>

export const PlanCheck = z.object({
  name: z.string(),
  budget: z.number().nullable(),
  tasks: z.array(PlanStep),
  pools: z.array(z.object({ name: z.string(), cwd: z.string().nullable() })).describe('With the folder of each'),
  effects: z.array(PlanEffect),
  warnings: Warnings,
})
export type PlanCheck = z.infer<typeof PlanCheck>

export const PlanRun = Plan.extend({
  started: z.array(z.string()).describe('The ids of the tasks that this call started'),
  warnings: Warnings,
})
export type PlanRun = z.infer<typeof PlanRun>
