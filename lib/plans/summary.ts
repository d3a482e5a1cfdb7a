// What became of each task of a plan, in English: for a terminal, and as the body of a pull request.

import { withReviewCost } from '../contract/costs.ts'
import { fenced, inline } from '../contract/markdown.ts'
import type { Plan, PlanTask } from '../contract/plans.ts'
import type { Relay } from '../contract/relays.ts'
import { formatCost } from '../view/money.ts'
import { stageWords } from '../view/stage-words.ts'
import { stageOf } from '../view/stages.ts'

/** GitHub takes 65,536 characters. */
const MAX_BODY_CHARS = 65_000

export type TaskLine = {
  id: string
  label: string
  outcome: string
  attempts: string
  changes: string
  cost: string
  words: string
}

export type PlanSummary = { plan: Plan; tasks: TaskLine[]; checks: string[] }

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

function outcomeOf(task: PlanTask, relay: Relay | undefined): string {
  if (task.landing?.state === 'dropped') return stageWords('dropped')
  const words = stageWords(stageOf(relay ?? task, task.landing))
  return task.state === 'failed' && relay?.error ? `${words} (${relay.error.code})` : words
}

/** `relays` are by task id. */
export function summarize(plan: Plan, relays: Map<string, Relay>, currency: string): PlanSummary {
  const tasks = plan.tasks.map(task => {
    const relay = relays.get(task.id)
    const usage = relay && withReviewCost(relay).usage
    const size = task.landing ?? relay?.changes
    const commit = task.landing?.commit?.slice(0, 12) ?? ''
    return {
      id: task.id,
      label: relay?.label ?? '',
      outcome: outcomeOf(task, relay),
      attempts: String(relay?.verification?.attempts || ''),
      changes: size?.fileCount ? `${commit} +${size.additions} -${size.deletions}`.trim() : '',
      cost:
        !usage || usage.cost === 0
          ? ''
          : formatCost(usage, currency, 'en', { unpriced: 'unpriced', unknown: 'unknown' }),
      words: relay?.reply?.text ?? relay?.error?.message ?? '',
    }
  })
  const passed = plan.tasks
    .flatMap(({ id, landing }) => (landing?.failedCheckId ? [] : (relays.get(id) ?? [])))
    .filter(relay => relay.verification?.state === 'passed')
  return { plan, tasks, checks: [...new Set(passed.flatMap(relay => relay.verificationDetail?.checks ?? []))] }
}

export function headlineOfPlan({ plan: { branch, tasks: planned }, tasks }: PlanSummary): string {
  const tally = [...Map.groupBy(tasks, ({ outcome }) => outcome.replace(/ \(.*/, ''))].map(
    ([outcome, group]) => `${group.length} ${outcome}`,
  )
  const where =
    branch &&
    `${branch.name} is at ${branch.head.slice(0, 12)}, ${branch.state === 'open' ? `for ${branch.base}` : `and was ${branch.state}`}.`
  return [`${counted(planned.length, 'task')}: ${tally.join('; ')}.`, where].filter(Boolean).join(' ')
}

/** Every task is listed. Their replies are given for as long as a pull request has room. */
export function markdownOfPlan(summary: PlanSummary): string {
  const { plan, tasks, checks } = summary
  // In code, an id reads as it was written, and mentions nobody.
  const name = (id: string): string => (/^[\p{L}\p{N}_ ./@#-]+$/u.test(id) ? `\`${id}\`` : inline(id))
  const rows = tasks.map(({ id, label, outcome, attempts, changes, cost }) => [
    name(id),
    inline(label),
    outcome,
    attempts,
    changes,
    cost,
  ])
  const table = [['Task', 'Title', 'Outcome', 'Attempts', 'Changes', 'Cost'], Array(6).fill('---'), ...rows]
  let body = [
    `## ${inline(plan.name)}`,
    inline(headlineOfPlan(summary)),
    table.map(cells => `| ${cells.join(' | ')} |`).join('\n'),
    ...(checks.length > 0 ? ['Checks that were passed:', fenced(checks.join('\n'))] : []),
  ].join('\n\n')
  for (const { id, words } of tasks) {
    const part = words && `\n\n### ${name(id)}\n\n${fenced(words)}`
    if (body.length + part.length > MAX_BODY_CHARS) return `${body}\n\nThe other replies are left out for length.`
    body += part
  }
  return body
}
