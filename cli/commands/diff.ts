import { styleText } from 'node:util'
import type { Command } from 'commander'
import type { Diff, DiffFile, NamedTask } from '../../lib/contract/changes.ts'
import { shellWord } from '../../lib/contract/text.ts'
import { connect } from '../connection.ts'
import { reviewedRelay } from '../lookup.ts'
import { examples, hiveId } from '../options.ts'
import { planOf, planOption } from '../plan-branch.ts'
import { fetchBranchWarnings } from '../plan-report.ts'
import { inert } from '../terminal/inert.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { type Column, table } from '../terminal/table.ts'

const COLUMNS: Column<DiffFile>[] = [
  { head: 'STATUS', cell: file => file.status },
  { head: 'LINES', cell: file => (file.binary ? 'binary' : `+${file.additions} -${file.deletions}`) },
  { head: 'FILE', cell: file => (file.oldPath ? `${file.oldPath} -> ${file.path}` : file.path) },
]

const STYLES = [
  [/^(diff --git |--- (a\/|\/dev)|\+\+\+ (b\/|\/dev))/, 'bold'],
  [/^@@/, 'cyan'],
  [/^\+/, 'green'],
  [/^-/, 'red'],
] as const

function coloured(line: string): string {
  const style = STYLES.find(([start]) => start.test(line))?.[1]
  return style ? styleText(style, line) : line
}

const listOf = (tasks: NamedTask[]): string => tasks.map(({ relayId, title }) => `${relayId} "${title}"`).join(', ')

/** `id` is as `merge` takes it. */
function notesOn(id: string, diff: Diff, isBranch: boolean): string[] {
  const { branch, into, intoExists, checkedOut, head, base, end, state, truncated, obstacles, checkout } = diff
  const { builtOn, leftOut, ignored } = diff
  const where = intoExists ? (checkedOut === into ? '' : ` --into ${into}`) : ` --into ${checkedOut ?? '<branch>'}`
  const { conflicts, markers, uncommitted } = obstacles
  const sendBack = isBranch
    ? `Drop the task that changed that, or resolve it by hand: git merge ${branch}`
    : `To have that resolved: session-hive merge ${id} --send-back`
  const next = [
    markers.length > 0 && `Conflict markers are still in ${markers.join(', ')}. ${sendBack}`,
    conflicts.length > 0 && `It conflicts with ${into} in ${conflicts.join(', ')}. ${sendBack}`,
    uncommitted.length > 0 && `A merge would touch your uncommitted work in ${uncommitted.join(', ')}.`,
  ].find(Boolean)
  return [
    `${branch} into ${into}, at ${head.slice(0, 12)}: ${state}`,
    truncated && `This is only the start. For all of it, run in ${checkout}: git diff ${base} ${end}`,
    builtOn.length > 0 && `${isBranch ? 'Its tasks' : 'A merge also brings what it was built on'}: ${listOf(builtOn)}`,
    leftOut.length > 0 && `It was also built on work that stays out: ${listOf(leftOut)}`,
    ignored.length > 0 && `Git does not take ${ignored.join(', ')}. To get one: session-hive ignored ${id} <path>`,
    !intoExists && `The branch ${into} is gone.`,
    state === 'open' && (next ?? `To merge it: session-hive merge ${id} --head ${head.slice(0, 12)}${where}`),
  ].filter(line => typeof line === 'string')
}

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description("show what a merge of the work of a task, or of a plan's branch, would bring")
    .argument('[id]', 'the relay, <plan>/<task>, or a review in the inbox', hiveId)
    .addOption(planOption("the plan's whole branch"))
    .option('--stat', 'only list the files')
    .addHelpText('after', examples('diff <id>', 'diff --plan nightly --stat', 'inbox --kind review'))
    .action(
      async (id: string | undefined, { stat, ...options }: { stat?: boolean; plan?: string }, command: Command) => {
        const { api, json } = connect(command)
        const plan = await planOf(api, id ? [id] : [], options.plan)
        const diff = await (plan ? api.getPlanDiff(plan) : api.getDiff(await reviewedRelay(api, id as string)))
        if (json) return printJson(diff)
        if (stat) print(table(diff.files, COLUMNS, Infinity))
        // A pipe gets the patch unchanged, so that `git apply` can take it.
        else if (!process.stdout.isTTY) process.stdout.write(diff.patch)
        else print(inert(diff.patch).trimEnd().split('\n').map(coloured).join('\n'))
        if (plan) for (const line of await fetchBranchWarnings(api, await api.getPlan(plan))) note(line)
        for (const line of notesOn(id ?? `--plan ${shellWord(plan ?? '')}`, diff, plan !== undefined)) note(line)
      },
    )
}
