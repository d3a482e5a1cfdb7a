import type { Command } from 'commander'
import type { Plan } from '../../lib/contract/plans.ts'
import { stageOf } from '../../lib/view/stages.ts'
import { connect } from '../connection.ts'
import { examples } from '../options.ts'
import { countsOf, tallyText } from '../stages.ts'
import { printList } from '../terminal/output.ts'
import type { Column } from '../terminal/table.ts'
import { ageOf } from '../terminal/time.ts'

function branchText({ branch, tasks }: Plan): string {
  if (!branch) return ''
  const whileOpen = tasks.some(task => task.landing?.state === 'landed') ? 'to review' : 'nothing landed'
  return `${branch.name} (${branch.state === 'open' ? whileOpen : branch.state})`
}

const COLUMNS: Column<Plan>[] = [
  { head: 'PLAN', cell: plan => plan.name },
  { head: 'STARTED', cell: plan => `${ageOf(plan.startedAt)} ago` },
  { head: 'BRANCH', cell: branchText },
  {
    head: 'TASKS',
    cell: plan => tallyText(countsOf(plan.tasks.map(task => stageOf(task, task.landing)))),
    maxWidth: 80,
  },
]

export function addPlans(program: Command): void {
  program
    .command('plans')
    .description('list the plans that have run, the latest first')
    .addHelpText('after', examples('plans', 'report --plan nightly'))
    .action(async (_options: unknown, command: Command) => {
      const { api, json } = connect(command)
      const empty = 'No plan has run yet. "session-hive init" writes one.'
      printList({ nextCursor: null, ...(await api.listPlans()) }, { json, columns: COLUMNS, empty })
    })
}
