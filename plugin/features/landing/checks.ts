// Checks one commit in a clean worktree of the hive's: each pool's `setup`, each pool's `check`, then tasks' own checks.

import { join } from 'node:path'
import { PlanTable } from '../plans/tables.ts'
import { PoolTable } from '../pools/queries.ts'
import type { RunResult } from '../verify/runner.ts'
import { criteriaOf } from '../verify/tables.ts'
import { assertPresent, type Origin } from '../worktrees/git/repository.ts'
import type { Context } from './context.ts'
import { showActivity } from './rows.ts'
import { type BranchRow, type LandingPool, landingsOf } from './tables.ts'

type Command = { kind: 'setup' | 'check'; subfolder: string; command: string }

type Run = { branch: BranchRow; relayIds: string[]; signal: AbortSignal }

export const originOf = ({ checkout, name, start }: BranchRow): Origin => ({
  checkout,
  target: name,
  start,
  subfolder: '',
})

/** A person who mends a pool's command means it for the landing too. */
function poolsOf({ ledger }: Context, { pools }: BranchRow): LandingPool[] {
  return pools.map(pool => {
    const { workers, verifiers } = ledger.table(PoolTable).get(pool.key) ?? {}
    const isSame = workers?.kind === 'fresh' && workers.cwd === pool.cwd
    return isSame ? { ...pool, setup: verifiers?.setup, check: verifiers?.check } : pool
  })
}

const keyOf = ({ kind, subfolder, command }: Command): string => `${kind}\0${subfolder}\0${command}`

const distinct = (commands: Command[]): Command[] => [...new Map(commands.map(each => [keyOf(each), each])).values()]

export const poolCommands = (context: Context, branch: BranchRow): Command[] =>
  distinct(
    (['setup', 'check'] as const).flatMap(kind =>
      poolsOf(context, branch).flatMap(({ subfolder, [kind]: command }) =>
        command ? { kind, subfolder, command } : [],
      ),
    ),
  )

const ownCommands = ({ ledger }: Context, relayIds: string[]): Command[] =>
  relayIds.flatMap(relayId => {
    const command = criteriaOf(ledger).get(relayId)?.own.check
    return command
      ? { kind: 'check' as const, subfolder: landingsOf(ledger).need(relayId).subfolder ?? '', command }
      : []
  })

type Failure = { command: Command; result: RunResult }

async function runAll(context: Context, run: Run, commit: string, commands: Command[]): Promise<Failure | undefined> {
  if (commands.length === 0) return undefined
  const { ledger, verify, activityOf } = context
  const { branch, relayIds, signal } = run
  const folder = await activityOf(branch.plan).scratch.at(originOf(branch), commit)
  const chainId = ledger.table(PlanTable).get(branch.plan)?.chainId ?? null
  const onQueued = (checkId: string): void => showActivity(context, branch.plan, { checkId })
  try {
    for (const command of commands) {
      const spec = {
        command: command.command,
        cwd: join(folder, command.subfolder),
        chainId,
        relayIds,
        signal,
        onQueued,
      }
      const result = await (command.kind === 'setup' ? verify.runSetup : verify.runCheck)({ ...spec, stage: 'landing' })
      if (result.state === 'passed') continue
      // A command that needs git fails with the repository, which is no fault of the code's.
      assertPresent(branch.checkout)
      return { command, result }
    }
    return undefined
  } finally {
    for (const { subfolder } of commands) verify.releaseCache(join(folder, subfolder))
  }
}

/**
 * New code has never been set up, so its failure cannot tell a fault from a registry that is down. The last tip that
 * passed has, and a `setup` there waits such an outage out. What fails after that is the code's fault.
 */
async function runPatiently(
  context: Context,
  run: Run,
  commit: string,
  commands: Command[],
): Promise<Failure | undefined> {
  const failure = await runAll(context, run, commit, commands)
  if (failure?.command.kind !== 'setup') return failure
  const setups = commands.filter(({ kind }) => kind === 'setup')
  return (await runAll(context, run, run.branch.passed, setups)) ? failure : runAll(context, run, commit, commands)
}

/** For the commit that `relayIds` would land. Gives the run that failed, if one did. */
export async function checkBatch(context: Context, run: Run, commit: string): Promise<RunResult | undefined> {
  const commands = distinct([...poolCommands(context, run.branch), ...ownCommands(context, run.relayIds)])
  return (await runPatiently(context, run, commit, commands))?.result
}

/**
 * For a commit that has the landed tasks `kept` in a new setting, as after a drop or a merge. A task's own check
 * counts only if it still passes on the branch, since a later task may have outdated it.
 */
export async function checkRearranged(
  context: Context,
  branch: BranchRow,
  commit: string,
  kept: string[],
): Promise<RunResult | undefined> {
  const run = { branch, relayIds: [], signal: context.jobs.closing }
  const ofPools = poolCommands(context, branch)
  const setups = ofPools.filter(({ kind }) => kind === 'setup')
  let own = distinct([...ofPools, ...ownCommands(context, kept)]).slice(ofPools.length)
  for (;;) {
    const failure = await runPatiently(context, run, commit, [...ofPools, ...own])
    if (!failure || !own.includes(failure.command)) return failure?.result
    if (!(await runAll(context, run, branch.head, [...setups, failure.command]))) return failure.result
    own = own.filter(command => command !== failure.command)
  }
}

/** Runs these tasks' own checks on the tip, each command once. Gives the id of the run that failed, by task. */
export async function failingOwnChecks(context: Context, run: Run, relayIds: string[]): Promise<Map<string, string>> {
  const setups = poolCommands(context, run.branch).filter(({ kind }) => kind === 'setup')
  const failedRuns = new Map<string, string>()
  let left = distinct(ownCommands(context, relayIds))
  while (left.length > 0) {
    const failure = await runPatiently(context, run, run.branch.head, [...setups, ...left])
    if (!failure) break
    const at = left.indexOf(failure.command)
    // Where `setup` fails, no check can pass.
    for (const command of at < 0 ? left : [failure.command]) failedRuns.set(keyOf(command), failure.result.id)
    left = at < 0 ? [] : left.slice(at + 1)
  }
  return new Map(
    relayIds.flatMap(relayId => {
      const [checkId] = ownCommands(context, [relayId]).map(command => failedRuns.get(keyOf(command)))
      return checkId ? [[relayId, checkId] as const] : []
    }),
  )
}
