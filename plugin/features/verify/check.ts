// The verifier `check`: a claim passes if no protected file has changed, and each command exits with 0.

import {
  acceptClaim,
  type Claim,
  type Feature,
  holdClaim,
  isOpenRequest,
  rejectClaim,
  type Verifier,
} from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { worktreesOf } from '../worktrees/tables.ts'
import type { Context } from './context.ts'
import { checksOf } from './criteria.ts'
import { changedSince, hashProtected, protectedAmong } from './protect.ts'
import { assertVerifiable, workersAt } from './refusals.ts'
import { narrowest } from './rights.ts'
import type { RunResult, RunSpec } from './runner.ts'
import { type CriteriaRow, criteriaOf, runsOf } from './tables.ts'
import { undisturbed } from './undisturbed.ts'
import { failureSummary, failureText } from './wording.ts'

const LISTED_FILES = 50

const keyOf = ({ relayId }: Claim): string => `check ${relayId}`

async function changedProtected(context: Context, task: RelayRow, cwd: string, row: CriteriaRow): Promise<string[]> {
  const { protect } = row.ofPool
  if (!protect) return []
  const worktree = worktreesOf(context.ledger).of(task.target)
  if (worktree) return protectedAmong(await context.folders.changedExisting(task.id), worktree.subfolder, protect)
  if (!row.protectedFiles) throw new Error('The protected files could not be read when the task began')
  return changedSince(cwd, row.protectedFiles)
}

/** For a setup that did not pass again when other work was merged in, as over a conflict. The checks still decide. */
async function catchUpOnSetup(context: Context, task: RelayRow, spec: Omit<RunSpec, 'kind'>): Promise<void> {
  const { ledger, agents, runner } = context
  const last = runsOf(ledger)
    .ofTask(task.id)
    .findLast(({ run }) => run.kind === 'setup' && run.stage === 'task')
  if (!last?.attempt || last.run.state === 'passed') return
  await runner.run({ ...spec, kind: 'setup', mode: narrowest((await agents.permissionsOf(task.target)).mode) })
}

/** Gives the first run that fails, if one does. */
async function runChecks(context: Context, task: RelayRow, signal: AbortSignal): Promise<RunResult | undefined> {
  const { ledger, agents, sessions, runner } = context
  const { id, chainId, target: sessionId } = task
  const row = criteriaOf(ledger).need(id)
  const { cwd } = await sessions.resolve(sessionId)
  const spec = { stage: 'task', cwd, chainId, relayIds: [id], sessionId, signal } satisfies Partial<RunSpec>

  const changed = await changedProtected(context, task, cwd, row)
  if (changed.length > 0) {
    const more = changed.length > LISTED_FILES ? `\nand ${changed.length - LISTED_FILES} more` : ''
    const output = `Protected files were changed or deleted:\n${changed.slice(0, LISTED_FILES).join('\n')}${more}`
    return runner.noteFailure({ ...spec, kind: 'protect', command: row.ofPool.protect?.join(', ') ?? '' }, output)
  }
  if (row.ofPool.setup) await catchUpOnSetup(context, task, { ...spec, command: row.ofPool.setup })
  for (const command of checksOf(row)) {
    const askerMode = command === row.ofPool.check ? undefined : row.own.askerMode
    const mode = narrowest((await agents.permissionsOf(sessionId)).mode, askerMode)
    const result = await runner.run({ ...spec, kind: 'check', command, mode })
    if (result.state !== 'passed') return result
  }
  return undefined
}

export function checkRules(context: Context): Feature {
  const { ledger, config, engine, sessions, folders, jobs } = context

  async function judge(claim: Claim, stopped: AbortSignal): Promise<void> {
    const task = ledger.relays.need(claim.relayId)
    const failed = await undisturbed(context, task.target, stopped, async (signal, afterPerson) => {
      if (afterPerson) await folders.commit(task)
      return runChecks(context, task, signal)
    })
    await jobs.store(tx => {
      if (!failed) return acceptClaim(tx, claim)
      const [summary, reasons] = [failureSummary(failed, config), failureText(failed, config)]
      return rejectClaim(tx, claim, { code: 'CHECK_FAILED', summary, reasons })
    })
  }

  const verifier: Verifier = {
    name: 'check',
    verify(tx, claim) {
      const { own, ofPool } = criteriaOf(ledger).need(claim.relayId)
      // Its pool may have gained a member since the task was sent.
      const workers = workersAt(tx, ledger.relays.need(claim.relayId).target)
      assertVerifiable(tx, workers, { check: own.check || ofPool.check, protect: ofPool.protect })
      ledger.afterCommit(() =>
        jobs.start(
          keyOf(claim),
          signal => judge(claim, signal),
          (next, fault) => holdClaim(next, claim, fault),
        ),
      )
    },
    abandon: (_tx, claim) => ledger.afterCommit(() => jobs.stop(keyOf(claim))),
    blockerOf(_snapshot, { relayId, attempt }) {
      const last = runsOf(ledger).ofTask(relayId).at(-1)
      if (last?.attempt === attempt) return { reason: 'check', command: last.run.command, checkId: last.run.id }
      const row = criteriaOf(ledger).need(relayId)
      return { reason: 'check', command: checksOf(row)[0] ?? row.ofPool.protect?.join(', ') ?? '' }
    },
  }

  return {
    verifiers: [verifier],
    async beforeMail({ id, kind, sessionId }) {
      const row = kind === 'relay' && isOpenRequest(ledger.relays.get(id)) ? criteriaOf(ledger).get(id) : undefined
      const cwd = sessions.get(sessionId)?.cwd
      if (!row?.ofPool.protect || !cwd || worktreesOf(ledger).of(sessionId)) return
      // A retry goes by the files of its first try. Otherwise they are read again once `setup` has run.
      if (row.protectedFiles && ledger.relays.need(id).retryOf) return
      const protectedFiles = await hashProtected(cwd, row.ofPool.protect)
      engine.run(() => criteriaOf(ledger).update(criteriaOf(ledger).need(id), { protectedFiles }))
    },
  }
}
