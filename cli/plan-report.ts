// `report --plan`: what became of each task of one plan.

import { relaysOfTasks } from '../lib/plans/relays.ts'
import { headlineOfPlan, markdownOfPlan, summarize, type TaskLine } from '../lib/plans/summary.ts'
import type { Connection } from './connection.ts'
import { inert, inertLine } from './terminal/inert.ts'
import { print, printJson } from './terminal/output.ts'
import { type Column, table } from './terminal/table.ts'

const COLUMNS: Column<TaskLine>[] = [
  { head: 'TASK', cell: task => task.id },
  { head: 'OUTCOME', cell: task => task.outcome },
  { head: 'ATTEMPTS', cell: task => task.attempts },
  { head: 'CHANGES', cell: task => task.changes },
  { head: 'COST', cell: task => task.cost },
  { head: 'REPLY', cell: task => task.words, maxWidth: 80 },
]

export async function printPlanReport({ api, json }: Connection, name: string, asMarkdown: boolean): Promise<void> {
  const [plan, { currency }] = await Promise.all([api.getPlan(name), api.getBudgets()])
  const relays = await relaysOfTasks(api, plan.tasks)
  const summary = summarize(plan, relays, currency)
  if (asMarkdown) print(inert(markdownOfPlan(summary)))
  else if (json) printJson({ ...plan, tasks: plan.tasks.map(task => ({ ...task, relay: relays.get(task.id) })) })
  else
    print(
      `${inertLine(`${plan.name}: ${headlineOfPlan(summary)}`)}\n\n${table(summary.tasks, COLUMNS, process.stdout.columns || Infinity)}`,
    )
}
