// `setup`, `check` and `reviewer`: what makes a task's reply more than its worker's word.

import { HiveError } from '../../../lib/contract/errors.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { BaseChecks, CheckOutput, CheckRun, PoolVerifiers } from '../../../lib/contract/verification.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import type { FeatureNeeds } from '../needs.ts'
import type { PoolRow } from '../pools/queries.ts'
import type { Folders } from '../worktrees/folders.ts'
import { type CheckBase, createBaseChecks, waitsForBase } from './base.ts'
import { checkRules } from './check.ts'
import { assertCommands, faultsOfCommands } from './commands.ts'
import type { Context } from './context.ts'
import { criteriaRules } from './criteria.ts'
import { Jobs } from './jobs.ts'
import { endOf, textFrom } from './log.ts'
import { createSetupRunner, type RunSetup } from './registry-outage.ts'
import { reviewerRules } from './reviewer.ts'
import { type CheckEvent, Runner, type RunResult, type RunSpec } from './runner.ts'
import { beforeSend, checkVerifiers, type DeclaredPool } from './settings.ts'
import { createSetups, type Setups } from './setup.ts'
import { BaseTable, type RunRow, runsOf } from './tables.ts'

export type Verify = {
  /** Runs a command in any folder, with or without a session. `wording.ts` words a failure. */
  runCheck(spec: Omit<RunSpec, 'kind'>): Promise<RunResult>
  /** The same for a `setup`. It waits out a package registry that is down. */
  runSetup: RunSetup
  setUpAgain: Setups['setUpAgain']
  /** Call once a folder with no session is done with: it deletes that folder's copy of the package cache. */
  releaseCache(cwd: string): void
  checkBase: CheckBase
  waitsForBase(chainId: string): boolean

  /** Refuses verifiers that could never work. Gives them with the reviewer as an id. */
  checkVerifiers<Asked extends PoolVerifiers>(
    to: PoolRow['workers'] | string,
    asked: Asked,
    declared?: DeclaredPool[],
  ): Promise<Asked>
  /** Refuses a mistyped command. */
  assertCommands(commands: (string | undefined)[]): Promise<void>
  /** The same for many, by command. The programs of `unsought` are left for the base's check to find. */
  faultsOfCommands(commands: (string | undefined)[], unsought: (string | undefined)[]): Promise<Map<string, string>>

  /** Oldest first. */
  checksOf(relayId: string, brief?: boolean): CheckRun[]
  baseChecksOf(chainId: string, brief?: boolean): BaseChecks
  outputOf(checkId: string, offset: number): CheckOutput
  onEvent(listener: (event: CheckEvent) => void): () => void
  /** Whether no command runs, and nothing else is under way. */
  isIdle(): boolean
  /** Ends what runs. It costs no attempt: the next start runs it again. */
  dispose(): Promise<void>
}

const notFound = (what: string, id: string, fix: string): HiveError =>
  new HiveError('NOT_FOUND', `There is no ${what} "${clip(id, LIMITS.titleChars)}". ${fix}`)

/** Call it after the worktrees are made, and before the pools, whose queue is the gate's last case. */
export function createVerify(needs: FeatureNeeds, folders: Folders): Verify {
  const { engine, ledger } = needs
  const jobs = new Jobs(engine)
  const runner = new Runner(needs, folders, jobs)
  const context: Context = { ...needs, folders, jobs, runner }
  const runs = runsOf(ledger)
  const runSetup = createSetupRunner(context)
  const { rules: baseRules, checkBase } = createBaseChecks(context, runSetup)

  engine.use({ ...criteriaRules, beforeSend: beforeSend(context) })
  engine.use(baseRules)
  const { rules: setupRules, setUpAgain } = createSetups(context, runSetup)
  engine.use(setupRules)
  engine.use(checkRules(context))
  engine.use(reviewerRules(context))

  function viewOf({ seq, chainId, ...run }: RunRow, attempt: number | null, brief = false): CheckRun {
    const log = runner.logOf(run.id)
    const output = brief ? endOf(log) : textFrom(log, 0)
    return { ...run, attempt, running: run.endedAt === null, output, nextOffset: log.length }
  }

  return {
    runCheck: spec => runner.run({ ...spec, kind: 'check' }),
    runSetup,
    setUpAgain,
    releaseCache: cwd => runner.releaseCache(cwd),
    checkBase,
    waitsForBase: chainId => waitsForBase(ledger, chainId),
    checkVerifiers: (to, asked, declared) => checkVerifiers(context, to, asked, declared),
    assertCommands: commands => assertCommands(context, commands),
    faultsOfCommands: (commands, unsought) => faultsOfCommands(context, commands, unsought),

    checksOf(relayId, brief) {
      if (!ledger.relays.get(relayId)) throw notFound('relay', relayId, 'Take the id from a list of relays.')
      return runs.ofTask(relayId).map(({ run, attempt }) => viewOf(run, attempt, brief))
    },

    baseChecksOf(chainId, brief) {
      const { state = null, since = 0, failure } = ledger.table(BaseTable).get(chainId) ?? {}
      const items = runs.ofBase(chainId, since).map(run => viewOf(run, null, brief))
      return { state, items, ...(failure && { cause: failure.cause }) }
    },

    outputOf(checkId, offset) {
      const run = runs.get(checkId)
      if (!run) throw notFound('check', checkId, "Take the id from a relay's checks.")
      const { state, exitCode, endedAt } = run
      const log = runner.logOf(checkId)
      return { output: textFrom(log, offset), nextOffset: log.length, state, exitCode, running: endedAt === null }
    },

    onEvent: listener => runner.onEvent(listener),
    isIdle: () => jobs.size === 0,
    dispose: () => jobs.dispose(),
  }
}
