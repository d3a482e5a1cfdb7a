// The options that several commands share for checks and reviewers, and what is printed of them.

import type { Command } from 'commander'
import type { HiveClient, Relay } from '../lib/api/index.ts'
import { resultOf } from '../lib/contract/standing.ts'
import type { CheckRun } from '../lib/contract/verification.ts'
import { stageWords } from '../lib/view/stage-words.ts'
import { Failure } from './failure.ts'
import { positiveInteger } from './options.ts'
import { inert } from './terminal/inert.ts'
import { note, noteLines, progress } from './terminal/output.ts'
import type { Column } from './terminal/table.ts'

const POLL_MS = 300

export const withVerifierOptions = (command: Command): Command =>
  command
    .option('--check <command>', "a shell command that must pass in the worker's folder before its reply counts")
    .option('--reviewer <session>', 'a session or pool:<name> that must approve the work')
    .option('--attempts <count>', 'how many tries the worker has to pass them; 3 unless given', positiveInteger)

/** What is known of a task's reply, or how far its verification has come. Null where there is nothing to say. */
export function verificationText(relay: Relay): string | null {
  const { verification, verificationDetail, verdict } = relay
  const result = resultOf(relay)
  const standing = result && stageWords(result)
  if (!verification?.attempts) return standing ?? verdict ?? null
  const attempt = `attempt ${verification.attempts} of ${verificationDetail?.maxAttempts}`
  return `${standing ?? (verification.state === 'pending' ? 'not yet verified' : 'not verified')} (${attempt})`
}

/** Whether it had verifiers or a worktree. Of any other relay, such as a plain question, "not checked" goes unsaid. */
export const wasInQuestion = ({ verification, changes, unchanged }: Relay): boolean =>
  Boolean(verification ?? changes ?? unchanged)

export const VERIFICATION_COLUMN: Column<Relay> = { head: 'VERIFICATION', cell: relay => verificationText(relay) ?? '' }

export function runTitle({ kind, command, attempt, pool, state, exitCode }: CheckRun): string {
  const where = [pool && `pool:${pool}`, attempt && `attempt ${attempt}`].filter(Boolean).join(', ')
  const status = state === 'failed' && kind !== 'protect' && exitCode !== null ? ` with status ${exitCode}` : ''
  return `${kind} \`${command}\`${where && ` (${where})`}: ${state}${status}`
}

/** Follows the check of a plan's untouched code to its end, and gives the failure, if there is one. */
export async function showBaseChecks(
  api: HiveClient,
  plan: string,
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  const told = new Set<string>()
  while (!signal?.aborted) {
    const { state, items, cause } = await api.listBaseChecks(plan, { brief: true })
    for (const run of items.filter(({ id, running }) => !running && !told.has(id))) {
      note(`On the untouched code, ${runTitle(run)}.`)
      told.add(run.id)
    }
    if (state === 'failed') {
      const { items: holds } = await api.listInbox({ kind: 'hold' })
      const hold = holds.find(
        item => item.kind === 'hold' && item.detail.reason === 'check' && item.detail.cause === cause,
      )
      const anyway = `start anyway with "session-hive answer ${hold?.id ?? '<item>'} allow"`
      const advice = `No task has started, and nothing is spent. Mend the plan or commit a fix, and run it again, or ${anyway}.`
      if (cause) noteLines(inert(cause))
      return new Failure(advice)
    }
    if (state !== 'pending') return undefined
    const [last, before] = [items.at(-1), items.at(-2)]
    if (
      last?.kind === 'setup' &&
      before?.kind === 'setup' &&
      before.state !== 'passed' &&
      before.state !== 'cancelled'
    ) {
      note('It has passed on the same code before, so a registry is probably down. The plan starts once it passes.')
      return undefined
    }
    if (!last) progress('Checking the untouched code')
    else if (last.running) progress(`Checking the untouched code: ${runTitle(last)}`)
    await new Promise(resolve => setTimeout(resolve, POLL_MS))
  }
  return undefined
}
