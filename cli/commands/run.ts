import { createReadStream } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Command } from 'commander'
import type { Relay } from '../../lib/api/index.ts'
import type { PlanBody, PlanCheck, PlanRun, PlanStep, StepReason } from '../../lib/contract/plans.ts'
import { shellWord } from '../../lib/contract/text.ts'
import { BASE_PATH, isOpenState, LIMITS } from '../../lib/contract/vocabulary.ts'
import { PlanFileError, submitPlan } from '../../lib/plans/faults.ts'
import { relaysOfTasks } from '../../lib/plans/relays.ts'
import { routes } from '../../lib/view/routes.ts'
import { stageOf } from '../../lib/view/stages.ts'
import { type Connection, connect } from '../connection.ts'
import { EXIT, Failure } from '../failure.ts'
import { warnOfLooseLimits } from '../limits.ts'
import { asOption, examples } from '../options.ts'
import { clearResults, timeoutOption, timeoutSignal } from '../outcomes.ts'
import { branchAdvice, fetchBranchWarnings, spentText } from '../plan-report.ts'
import { planOnceRechecked, watchPlan } from '../plan-watch.ts'
import { attemptText, countsOf, stageText, tallyText } from '../stages.ts'
import { note, noteLines, print, printJson, printList } from '../terminal/output.ts'
import type { Column } from '../terminal/table.ts'
import { section } from '../terminal/tones.ts'
import { readText } from '../text-input.ts'
import { warnOfUncommitted } from '../uncommitted.ts'
import { showBaseChecks } from '../verifiers.ts'
import { waitFor } from '../wait.ts'

type Options = { dryRun?: boolean; again?: boolean; wait?: boolean; timeout?: number; as?: string }

const REASONS: Record<StepReason, string> = {
  new: 'start: new',
  again: 'start: --again',
  changed: 'start: changed',
  unreplied: 'start: has no reply',
  dropped: 'keep: dropped',
  after: 'start: after one that starts',
  open: 'keep: under way',
  replied: 'keep: replied',
}

const COLUMNS: Column<PlanStep>[] = [
  { head: 'ID', cell: step => step.id },
  { head: 'WOULD', cell: step => REASONS[step.reason] },
  { head: 'TO', cell: step => step.to, maxWidth: 24 },
  { head: 'AFTER', cell: step => step.after.join(', '), maxWidth: 24 },
  { head: 'TASK', cell: step => step.label, maxWidth: 60 },
]

const tasksText = (count: number): string => `${count} ${count === 1 ? 'task' : 'tasks'}`

function printCheck(check: PlanCheck): void {
  printList({ items: check.tasks, nextCursor: null }, { json: false, columns: COLUMNS, empty: '' })
  for (const { name, cwd } of check.pools) if (cwd) note(`The pool "${name}" works in ${cwd}.`)
  const starting = check.tasks.filter(task => task.starts).length
  note(`${check.name} would start ${starting} of ${tasksText(check.tasks.length)}. Nothing has started.`)
}

function startText({ name, chainId, started, tasks }: PlanRun): string {
  const open = tasks.filter(task => isOpenState(task.state)).length
  if (started.length > 0)
    return `${name}: started ${started.length} of ${tasksText(tasks.length)}, as chain ${chainId}.`
  if (open > 0) return `${name}: nothing new to start. Chain ${chainId} has ${tasksText(open)} under way.`
  return `${name}: nothing to run, as every task has replied. Add --again to run it afresh.`
}

async function waitAndPrint(connection: Connection, run: PlanRun, timeout: number | undefined): Promise<void> {
  const { api, json } = connection
  const interrupt = new AbortController()
  process.once('SIGINT', () => interrupt.abort())
  const unreplied = run.tasks.filter(task => task.state !== 'replied')
  const followed = await relaysOfTasks(api, unreplied)
  const ids = [...followed.keys()]

  function printOutcome(relay: Relay, place: number): void {
    const { reply, error, state, toTitle } = relay
    const known = [stageText(relay), attemptText(relay)].filter(Boolean).join(', on ')
    if (reply) print(`${section(`${ids[place]} (${toTitle}): ${known}`, reply.text)}\n`)
    else noteLines(`${section(`${ids[place]}: ${state} (${error?.code})`, error?.message ?? '')}\n`)
  }
  const signal = AbortSignal.any([interrupt.signal, ...[timeoutSignal(timeout) ?? []].flat()])
  const relays = await waitFor(api, [...followed.values()], {
    signal,
    onEnd: (relay, place) => json || printOutcome(relay, place),
    ...watchPlan(api, ids),
  })

  const latest = new Map(relays.map((relay, place) => [ids[place], relay]))
  // The branch has moved meanwhile. The outcome stands, even if the host has gone by now.
  const now = run.branch ? await planOnceRechecked(api, run.name, signal).catch(() => run) : run
  const tasks = now.tasks.map(task => {
    const relay = latest.get(task.id)
    if (!relay) return task
    const { id: relayId, chainId, state, reply, error, verification } = relay
    return { ...task, relayId, chainId, state, reply, error, verification }
  })
  if (json) printJson({ ...run, branch: now.branch, tasks })
  const [cost, warnings] = await Promise.all([
    relays.length > 0 ? spentText(api, run).catch(() => '') : '',
    fetchBranchWarnings(api, now).catch(() => []),
    clearResults(
      api,
      relays.filter(relay => !isOpenState(relay.state)),
    ).catch(() => {}),
  ])

  const replied = tasks.filter(task => task.state === 'replied').length
  const summary = `${run.name}: ${replied} of ${tasksText(tasks.length)} replied.${cost}`
  const ended = relays.filter(relay => !isOpenState(relay.state))
  if (ended.length > 0) note(`Ended now: ${tallyText(countsOf(ended.map(relay => stageOf(relay))))}.`)
  for (const line of [...warnings, branchAdvice(now)]) if (line) note(line)
  if (tasks.some(task => isOpenState(task.state))) {
    const next = `The work goes on. Run it again with --wait to follow it, or stop it with "session-hive cancel --chain ${run.chainId}".`
    throw new Failure(`${summary} ${next}`, interrupt.signal.aborted ? EXIT.interrupted : EXIT.stillOpen)
  }
  if (replied < tasks.length) throw new Failure(`${summary} Run it again to do only the rest.`)
  if (relays.length > 0) note(summary)
}

/** The folders from which the plan's pools make worktrees. */
const checkoutsOf = (plan: Partial<PlanBody>, folder: string): string[] =>
  Object.values(plan.pools ?? {}).flatMap(pool => (pool?.worktree && pool.cwd ? resolve(folder, pool.cwd) : []))

async function runFile(connection: Connection, path: string, options: Options): Promise<void> {
  const { api, json, hostUrl } = connection
  const [source, name] = path === '-' ? [process.stdin, 'standard input'] : [createReadStream(path), path]
  const tooLarge = `The plan in ${name} is over the limit of ${LIMITS.planBytes} bytes. Split it into several plans.`
  const text = await readText(source, name, LIMITS.planBytes, tooLarge)
  if (Buffer.byteLength(text) > LIMITS.planBytes) throw new Failure(tooLarge)
  // No other command should wait for the YAML library to load.
  const file = (await import('../../lib/plans/file.ts')).readPlanFile(text)
  const given = { folder: dirname(resolve(path)), again: options.again, as: options.as }
  const warnOfCheckouts = (): Promise<void> => warnOfUncommitted(checkoutsOf(file.plan, given.folder), path)

  if (options.dryRun) {
    const check = await submitPlan(file, given, api.checkPlan)
    for (const warning of check.warnings) note(warning)
    await warnOfCheckouts()
    return json ? printJson(check) : printCheck(check)
  }
  if (file.plan.budget) await warnOfLooseLimits(api)
  const run = await submitPlan(file, given, api.runPlan)
  for (const line of [...run.warnings, startText(run)]) note(line)
  const isOpen = run.tasks.some(task => isOpenState(task.state))
  if (isOpen) {
    note(`Its page: ${hostUrl}${BASE_PATH}${routes.plan(run.name)}`)
    await warnOfCheckouts()
  }
  const redBase = isOpen ? await showBaseChecks(api, run.name, timeoutSignal(options.timeout)) : undefined
  if (isOpen && !redBase && !options.wait)
    note(
      `The work goes on for as long as DSH runs. To see how it went: session-hive report --plan ${shellWord(run.name)}`,
    )
  if (options.wait && !redBase) await waitAndPrint(connection, run, options.timeout)
  else if (json) printJson(run)
  else print(run.chainId)
  if (redBase) throw redBase
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a plan; a second run does only the tasks that failed, changed or are new, and those after them')
    .argument('<plan>', 'a YAML or JSON file or, with -, standard input')
    .option('-n, --dry-run', 'check the plan and list what would start')
    .option('--again', 'run every task afresh')
    .option('-w, --wait', 'print the replies, and fail unless every task replied; Ctrl-C leaves the work running')
    .addOption(timeoutOption())
    .addOption(asOption())
    .addHelpText(
      'after',
      examples('run nightly.yaml --dry-run', 'run nightly.yaml --wait', 'run nightly.yaml --again --as cron'),
    )
    .action(async (path: string, options: Options, command: Command) => {
      await runFile(connect(command), path, options).catch((error: unknown) => {
        if (!(error instanceof PlanFileError)) throw error
        for (const { line, message } of error.faults) note(`${path}, line ${line}: ${message}`)
        throw new Failure('The plan is refused, and nothing has started.')
      })
    })
}
