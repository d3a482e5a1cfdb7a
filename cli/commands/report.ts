import { styleText } from 'node:util'
import { type Command, InvalidArgumentError } from 'commander'
import type { InboxItem, Relay } from '../../lib/api/index.ts'
import { withReviewCost } from '../../lib/contract/costs.ts'
import { messageOf } from '../../lib/contract/errors.ts'
import type { UsageItem, UsageList } from '../../lib/contract/money.ts'
import type { Report } from '../../lib/contract/report.ts'
import { startOf } from '../../lib/contract/since.ts'
import { shellWord } from '../../lib/contract/text.ts'
import { LIMITS, RESULTS, USAGE_GROUPS, type UsageGroup } from '../../lib/contract/vocabulary.ts'
import { formatDuration } from '../../lib/view/format.ts'
import type { Stage } from '../../lib/view/stages.ts'
import { whyRelayWaits } from '../blocker.ts'
import { connect } from '../connection.ts'
import { misuse } from '../failure.ts'
import { choice, examples, limitOption } from '../options.ts'
import { planOption } from '../plan-branch.ts'
import { printPlanReport } from '../plan-report.ts'
import { stageText, tallyText } from '../stages.ts'
import { costColumn, costText, priceColumn } from '../terminal/cost.ts'
import { inertLine } from '../terminal/inert.ts'
import { print, printJson } from '../terminal/output.ts'
import { type Column, table } from '../terminal/table.ts'
import { ageOf } from '../terminal/time.ts'
import { VERIFICATION_COLUMN } from '../verifiers.ts'

const INDENT = '  '

const TASK: Column<Relay>[] = [
  { head: 'ID', cell: relay => relay.id },
  { head: 'TO', cell: relay => relay.toTitle, maxWidth: 24 },
  { head: 'TASK', cell: relay => relay.text, maxWidth: 40 },
]
const AGENT: Column<Relay> = { head: 'AGENT', cell: relay => relay.agentName ?? '' }
const WHY: Column<Relay> = { head: 'WHY', cell: ({ error }) => `${error?.code}: ${error?.message}`, maxWidth: 160 }
const REPLY: Column<Relay> = { head: 'REPLY', cell: relay => relay.reply?.text ?? '', maxWidth: 60 }
const STATE: Column<Relay> = { head: 'STATE', cell: relay => stageText(relay), isState: true }
const PLAN: Column<Relay> = {
  head: 'PLAN',
  cell: ({ plan }) => (plan ? `${plan.name}/${plan.task}` : ''),
  maxWidth: 40,
}
const ENDED: Column<Relay> = { head: 'ENDED', cell: ({ endedAt }) => `${ageOf(endedAt ?? 0)} ago`, spare: true }
const BLOCKER: Column<Relay> = { head: 'WHY', cell: relay => whyRelayWaits(relay), maxWidth: 90 }

const ITEM: Column<InboxItem>[] = [
  { head: 'ID', cell: item => item.id },
  { head: 'KIND', cell: item => item.kind, isState: true },
  { head: 'SESSION', cell: item => item.sessionTitle, maxWidth: 24 },
  { head: 'AGE', cell: item => ageOf(item.createdAt) },
  { head: 'TITLE', cell: item => item.title, maxWidth: 70 },
]

const spendingColumns = (by: UsageGroup, currency: string): Column<UsageItem>[] => [
  { head: by.toUpperCase(), cell: item => item.title, maxWidth: 40 },
  { head: 'INPUT', cell: item => item.inputTokens.toLocaleString('en') },
  { head: 'CACHED', cell: item => item.cachedInputTokens.toLocaleString('en') },
  { head: 'OUTPUT', cell: item => item.outputTokens.toLocaleString('en') },
  { head: 'COST', cell: item => costText(item, currency) },
  ...(by === 'model' ? [priceColumn(currency)] : []),
]

function part<Row>(heading: string, rows: Row[], count: number, columns: Column<Row>[]): string {
  if (count === 0) return ''
  const room = (process.stdout.columns || Infinity) - INDENT.length
  const more = count > rows.length ? `\nand ${count - rows.length} more (--limit)` : ''
  return `${styleText('bold', heading)}\n${(table(rows, columns, room) + more).replace(/^/gm, INDENT)}`
}

function textOf(report: Report, usage: UsageList, by: UsageGroup, limit: number): string {
  const { counts, currency, unpriced = [] } = report
  const since = new Date(report.since).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })
  const tally = [
    `${counts.done} done`,
    `${counts.failed} failed`,
    counts.cancelled > 0 && `${counts.cancelled} cancelled`,
    counts.open > 0 && `${counts.open} still open`,
    `${counts.waiting} waiting for you`,
  ]
  const results = RESULTS.flatMap((result): [Stage, number][] =>
    report.results[result] ? [[result, report.results[result]]] : [],
  )
  const notes = [
    results.length > 0 && `Of those done: ${tallyText(results)}.`,
    ...report.outages.map(
      ({ provider, model, since, cause }) =>
        `Outage: ${model ?? provider} has not answered for ${ageOf(since)}. ${cause}`,
    ),
    ...report.pastOutages.map(
      ({ provider, model, since, endedAt, cause }) =>
        `Outage: ${model ?? provider} did not answer for ${formatDuration(endedAt - since, 'en')}, until ${ageOf(endedAt)} ago. ${cause}`,
    ),
    ...(report.leftOut ?? []).map(host => `The host "${host}" is away, so its tasks and costs are left out.`),
    unpriced.length > 0 && `There is no price for ${unpriced.join(', ')}. Add it to "prices".`,
    report.unknown && 'Some work does not report what it uses, so its cost is unknown.',
  ]
  const { cell, ...column } = costColumn<Relay>(currency)
  const withReviews = { ...column, cell: (relay: Relay) => cell(withReviewCost(relay)) }
  const cost = report.cost === null && !report.atLeast ? [] : [withReviews]
  const tasks = [report.failed, report.cancelled, report.open, report.done].flat()
  const task = [
    ...TASK,
    ...(tasks.some(relay => relay.plan) ? [PLAN] : []),
    ...(tasks.some(relay => relay.agentName) ? [AGENT] : []),
    ...cost,
  ]
  const spent = usage.items
  return [
    [`Since ${since}: ${tally.filter(Boolean).join(', ')}. Cost: ${costText(report, currency)}.`, ...notes]
      .flatMap(line => (line ? inertLine(line) : []))
      .join('\n'),
    part('Waiting for you', report.waiting, counts.waiting, ITEM),
    part('Approvals that pools refused', report.refusedApprovals, report.refusedApprovals.length, ITEM),
    part('Failed', report.failed, counts.failed, [...task, ENDED, WHY]),
    part('Cancelled', report.cancelled, counts.cancelled, [...task, ENDED, WHY]),
    part('Still open', report.open, counts.open, [...task, STATE, BLOCKER]),
    part('Done', report.done, counts.done, [...task, ENDED, VERIFICATION_COLUMN, REPLY]),
    part('Cost of work in chains', spent.slice(0, limit), spent.length, spendingColumns(by, currency)),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function time(value: string): string {
  try {
    startOf(value, Date.now())
  } catch (fault) {
    throw new InvalidArgumentError(messageOf(fault).replace(/^.*"\. /s, ''))
  }
  return value
}

type Options = { since: string; by: UsageGroup; limit: number; plan?: string; markdown?: boolean }

export function addReport(program: Command): void {
  program
    .command('report')
    .description('show what was done, what failed and why, what waits for you, and what it cost')
    .option('--since <time>', 'a span such as 30m, 12h or 7d, or a date', time, '12h')
    .addOption(choice('--by <group>', 'how to split the cost', USAGE_GROUPS).default('model'))
    .addOption(limitOption(50))
    .addOption(planOption('list every task of this plan instead'))
    .option('--markdown', 'with --plan, print the body of a pull request')
    .addHelpText(
      'after',
      examples(
        'report',
        'report --since 7d --by day',
        'report --since 2026-03-01 --json',
        'report --plan nightly --markdown',
      ),
    )
    .allowExcessArguments()
    .action(async ({ since, by, limit, plan, markdown = false }: Options, command: Command) => {
      const [stray] = command.args
      if (stray) throw misuse(`report takes no argument. For one plan, write --plan ${shellWord(stray)}.`)
      if (plan) return printPlanReport(connect(command), plan, markdown)
      if (markdown) throw misuse('--markdown is for one plan. Add --plan <name>.')
      const { api, json } = connect(command)
      const report = await api.getReport({ since, limit: Math.min(limit, LIMITS.listPage) })
      const usage = by === 'model' ? report.usage : await api.getUsage({ since, by })
      if (json) printJson({ ...report, usage })
      else print(textOf(report, usage, by, limit))
    })
}
