// `report --plan`: what became of each task of one plan, and what to do next.

import type { HiveClient, Relay } from '../lib/api/index.ts'
import { hasPrices, sumOfCosts } from '../lib/contract/costs.ts'
import type { Plan } from '../lib/contract/plans.ts'
import { shellWord } from '../lib/contract/text.ts'
import { isOpenState } from '../lib/contract/vocabulary.ts'
import { ignoredOfTasks, relaysOfTasks } from '../lib/plans/relays.ts'
import { headlineOfPlan, markdownOfPlan, summarize, type TaskLine } from '../lib/plans/summary.ts'
import { whyRelayWaits } from './blocker.ts'
import type { Connection } from './connection.ts'
import { costText } from './terminal/cost.ts'
import { inert, inertLine } from './terminal/inert.ts'
import { note, print, printJson } from './terminal/output.ts'
import { type Column, table } from './terminal/table.ts'

const COLUMNS: Column<TaskLine>[] = [
  { head: 'TASK', cell: task => task.id },
  { head: 'OUTCOME', cell: task => task.outcome },
  { head: 'ATTEMPTS', cell: task => task.attempts },
  { head: 'CHANGES', cell: task => task.changes, spare: true },
  { head: 'COST', cell: task => task.cost },
  { head: 'REPLY OR CAUSE', cell: task => task.words, maxWidth: 80 },
]

/** A sentence that begins with a space, or nothing where no model has a price. */
export async function spentText(api: HiveClient, { chainId, earlierUsage }: Plan): Promise<string> {
  const [{ usage }, budgets] = await Promise.all([api.getChain(chainId), api.getBudgets()])
  if (!hasPrices(budgets)) return ''
  const [ofRun, ofAll] = [usage, sumOfCosts([usage, earlierUsage])].map(cost => costText(cost, budgets.currency))
  return ` Cost of this run: ${ofRun}.${ofAll === ofRun ? '' : ` Of all its runs: ${ofAll}.`}`
}

/** Undefined once every task has ended. */
export function openTasksText(tasks: Plan['tasks']): string | undefined {
  const count = tasks.filter(task => isOpenState(task.state)).length
  if (count === 0) return undefined
  return `${count === 1 ? '1 task has' : `${count} tasks have`} not ended, so more work may land.`
}

/** Undefined while the branch holds no work to merge. */
export function branchAdvice({ name, branch, tasks }: Plan): string | undefined {
  if (branch?.state !== 'open' || !tasks.some(task => task.landing?.state === 'landed')) return undefined
  const plan = `--plan ${shellWord(name)}`
  const open = openTasksText(tasks)
  if (open) return `${open} To read what is on ${branch.name} so far: session-hive diff ${plan}`
  return `The work is on ${branch.name}. Read it with "session-hive diff ${plan}", then "session-hive merge ${plan}".`
}

/** The outcome beside it says that the task is held, and a cell has room only for the cause. */
const causeOf = (relay: Relay): string =>
  relay.blocker?.reason === 'person' && relay.blocker.kind === 'hold' ? relay.blocker.title : whyRelayWaits(relay)

const NAMED_FILES = 5

/** What the branch's diff does not show: task checks that fail on its tip, and files that git left out. */
function branchWarnings({ name, branch, tasks }: Plan, relays: Map<string, Relay>): string[] {
  if (branch?.state !== 'open') return []
  const broken = tasks.filter(({ landing }) => landing?.failedCheckId)
  const ignored = ignoredOfTasks(tasks, relays).flatMap(({ task, paths }) => paths.map(path => `${path} from ${task}`))
  const more = ignored.length > NAMED_FILES ? ` and ${ignored.length - NAMED_FILES} more` : ''
  return [
    ...broken.map(
      ({ id }) =>
        `The check of ${id} no longer passes on ${branch.name}. To see why: session-hive relays ${shellWord(`${name}/${id}`)}`,
    ),
    ignored.length > 0 &&
      `Git does not take ${ignored.slice(0, NAMED_FILES).join(', ')}${more}. To get one within 7 days: session-hive ignored ${shellWord(name)}/<task> <path>`,
    branch.busy === 'recheck' && `The tasks' own checks are still running on ${branch.name}.`,
  ].flatMap(line => line || [])
}

export async function fetchBranchWarnings(api: HiveClient, plan: Plan): Promise<string[]> {
  return plan.branch?.state === 'open' ? branchWarnings(plan, await relaysOfTasks(api, plan.tasks)) : []
}

function nextSteps(plan: Plan, relays: Map<string, Relay>): string[] {
  const [itemId] = [...relays.values()].flatMap(({ blocker }) => (blocker?.reason === 'person' ? blocker.itemId : []))
  const failed = plan.tasks.find(({ state, landing }) => state === 'failed' && landing?.state !== 'dropped')
  return [
    itemId && `Work waits for you: see "session-hive inbox ${itemId}".`,
    failed && `To read a failure whole: session-hive relays ${shellWord(`${plan.name}/${failed.id}`)}`,
    ...branchWarnings(plan, relays),
    branchAdvice(plan),
  ].flatMap(line => line || [])
}

export async function printPlanReport({ api, json }: Connection, name: string, asMarkdown: boolean): Promise<void> {
  const [plan, { currency }] = await Promise.all([api.getPlan(name), api.getBudgets()])
  const relays = await relaysOfTasks(api, plan.tasks)
  const summary = summarize(plan, relays, currency)
  if (asMarkdown) return print(inert(markdownOfPlan(summary)))
  if (json) return printJson({ ...plan, tasks: plan.tasks.map(task => ({ ...task, relay: relays.get(task.id) })) })

  const rows = summary.tasks.map(task => {
    const relay = relays.get(task.id)
    return { ...task, words: task.words || (relay ? causeOf(relay) : '') }
  })
  print(inertLine(`${plan.name}: ${headlineOfPlan(summary)}${await spentText(api, plan)}`))
  print(`\n${table(rows, COLUMNS, process.stdout.columns || Infinity)}`)
  const steps = nextSteps(plan, relays)
  for (const line of steps.length > 0 ? ['', ...steps] : []) note(line)
}
