// Which of a plan's tasks must start, given what its earlier runs did. It only reads, so a dry run asks the same.

import { createHash } from 'node:crypto'
import { type Fault, messageOf } from '../../../lib/contract/errors.ts'
import type { PlanEffect, StepReason } from '../../../lib/contract/plans.ts'
import type { TaskVerifiers } from '../../../lib/contract/verification.ts'
import { checkText, isOpen } from '../../core/public.ts'
import type { Snapshot } from '../../core/transaction.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { landingsOf } from '../landing/tables.ts'
import { keyOf } from '../pools/directory.ts'
import type { PoolRow } from '../pools/queries.ts'
import { PoolTable, PoolTaskTable } from '../pools/queries.ts'
import { normalize, quoted } from '../sessions/names.ts'
import { missingAmong } from '../verify/protect.ts'
import { effectsOf } from './effects.ts'
import type { Task } from './order.ts'
import type { Prepared } from './prepare.ts'
import { refuseIfAny } from './refusal.ts'
import { PlanTaskTable } from './tables.ts'
import type { Target } from './target.ts'

/** `earlier` is the task's relay from an earlier run. */
export type Step = { task: Task; reason: StepReason; starts: boolean; fingerprint: string; earlier?: RelayRow }

export type Decision = { steps: Step[]; effects: PlanEffect[]; warnings: string[] }

const folderOf = ({ workers }: Pick<PoolRow, 'workers'>): string | null =>
  workers.kind === 'fresh' ? workers.cwd : null

/** A pool's size or model is no part of a task, but its folder is: the same words there mean other work. */
function fingerprintOf(
  { to, text, after }: Task,
  target: Target | undefined,
  { check, reviewer }: TaskVerifiers = {},
): string {
  const folder = target && 'pool' in target ? folderOf(target.pool) : null
  const parts = [normalize(to), folder, text.trim(), after.map(task => task.key).sort()]
  // A task that has neither keeps the fingerprint that earlier releases gave it.
  if (check || reviewer) parts.push(check ?? null, reviewer ? normalize(reviewer) : null)
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex')
}

function stepsOf({ ledger }: Snapshot, { spec, tasks, targets }: Prepared): Step[] {
  const rows = new Map(
    ledger
      .table(PlanTaskTable)
      .of(normalize(spec.name))
      .map(row => [normalize(row.id), row]),
  )
  const [starting, dropped] = [new Set<Task>(), new Set<Task>()]
  return tasks.map(task => {
    const row = rows.get(task.key)
    const earlier = row && ledger.relays.need(row.relayId)
    const fingerprint = fingerprintOf(task, targets.get(task.to), spec.tasks[task.place])
    const reasonOf = (): StepReason => {
      if (!earlier) return 'new'
      if (spec.again) return 'again'
      if (row.fingerprint !== fingerprint) return 'changed'
      const landing = landingsOf(ledger).get(earlier.id)
      if (landing?.state === 'dropped') {
        const comesBack = !landing.droppedByName && task.after.some(each => starting.has(each))
        return comesBack && !task.after.some(each => dropped.has(each)) ? 'after' : 'dropped'
      }
      if (!isOpen(earlier) && earlier.status.state !== 'replied') return 'unreplied'
      if (task.after.some(each => starting.has(each))) return 'after'
      return isOpen(earlier) ? 'open' : 'replied'
    }
    const reason = reasonOf()
    if (reason === 'dropped') dropped.add(task)
    else if (reason !== 'open' && reason !== 'replied') starting.add(task)
    return { task, reason, starts: starting.has(task), fingerprint, earlier }
  })
}

function faultsOfTask(snapshot: Snapshot, { place, to, text }: Task, { targets, verifiers }: Prepared): Fault[] {
  const target = targets.get(to)
  const own = verifiers.get(place)
  const faults: Fault[] =
    target && 'refusal' in target ? [{ path: ['tasks', place, 'to'], message: target.refusal }] : []
  if (own && 'fault' in own) faults.push(own.fault)
  try {
    checkText(snapshot, text)
  } catch (error) {
    faults.push({ path: ['tasks', place, 'text'], message: messageOf(error) })
  }
  return faults
}

/** Throws where the plan has a fault. */
export function decide(snapshot: Snapshot, prepared: Prepared): Decision {
  const { ledger } = snapshot
  const steps = stepsOf(snapshot, prepared)
  const starting = steps.filter(step => step.starts)
  const faults = [...prepared.faults, ...starting.flatMap(({ task }) => faultsOfTask(snapshot, task, prepared))]

  const replaced = new Set(starting.flatMap(({ earlier }) => (earlier && isOpen(earlier) ? earlier.id : [])))

  const warnings: string[] = []
  const stayOut = new Set(steps.flatMap(({ reason, task }) => (reason === 'dropped' ? task : [])))
  for (const { task } of starting) {
    const missing = task.after.find(each => stayOut.has(each))
    if (missing)
      warnings.push(`${quoted(task.id)} starts without the work of ${quoted(missing.id)}, which was dropped.`)
  }

  for (const pool of prepared.pools) {
    const cwd = folderOf(pool)
    for (const path of cwd ? missingAmong(cwd, pool.verifiers.protect ?? []) : [])
      warnings.push(
        `The pool ${quoted(pool.name)} protects ${quoted(path)}, but ${cwd} has no such path. Check its spelling.`,
      )
  }

  // Pools are shared by name, and another's queued tasks must not run in this plan's folder.
  for (const pool of prepared.pools) {
    const before = ledger.table(PoolTable).get(keyOf(pool.name))
    if (!before || folderOf(before) === folderOf(pool)) continue
    const was = `The pool ${quoted(pool.name)} works ${folderOf(before) ? `in ${folderOf(before)}` : 'with named members'}`
    if (
      ledger
        .table(PoolTaskTable)
        .untaken(before.key)
        .some(({ relayId }) => !replaced.has(relayId))
    ) {
      const message = `${was}, and has tasks queued. Give this one another name, or wait for them.`
      faults.push({ path: ['pools', pool.name], message })
    }
  }
  refuseIfAny(faults)

  const effects = effectsOf(snapshot, prepared, steps)
  return { steps, effects, warnings: [...effects.map(effect => effect.message), ...warnings] }
}
