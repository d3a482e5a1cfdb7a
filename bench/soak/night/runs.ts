// The two uses of a night: many rounds that must find nothing, and rounds on a broken plugin that must find it.

import { rm } from 'node:fs/promises'
import type { RoundOptions, Tally } from '../round.ts'
import { BREAKS, brokenBundle } from './breaks.ts'
import { growthOf } from './growth.ts'
import { stintsIn } from './judge.ts'
import { spendingOf } from './limits.ts'
import { CALM_STRETCHES, runNight } from './round.ts'
import { BUDGET } from './work.ts'

/** The share of a round's tasks that run in its calm stretches. */
const CALM_SHARE = 0.3
/** Its first plan has some of everything that a break needs. */
const BREAK_SEED = 'break-3'

export async function tallyNight({ seed, kills, relays }: RoundOptions): Promise<Tally> {
  const calmTasks = Math.ceil((relays * CALM_SHARE) / CALM_STRETCHES)
  const tasks = Math.ceil(relays * (1 - CALM_SHARE))
  const { faults, keptIn, evidence, weather } = await runNight({ seed, kills, tasks, calmTasks })
  const { morning, deeds, repository, logs, vitals } = evidence
  const stints = stintsIn(logs)
  const counts = {
    'tasks that ran': stints.length,
    sessions: logs.size - 1,
    outages: weather.outages,
    'full disks': weather.fullDisks,
    'budget holds': deeds.continues.length,
    'page answers': deeds.answers.size,
    'merged changes': repository.merged.size - 1,
    backups: deeds.backups.length,
  }
  const mostSteps = Math.max(...spendingOf(evidence).map(({ steps }) => steps))
  const growth = growthOf(vitals)
  const notes = [`At most ${mostSteps} steps on a budget of ${BUDGET}`]
  if (growth) {
    const { heapBytesPerTask, openFiles, cpuMsPerTask } = growth
    notes.push(
      `Growth: ${heapBytesPerTask} bytes of heap a task, ${openFiles} open files; ${cpuMsPerTask.join(', ')} ms a task`,
    )
  }
  return { kills, relays: morning.length, counts, notes, faults, keptIn }
}

/** The faults of that kind which the judge finds in a short night on a plugin that was broken to have them. */
export async function faultsWhenBroken(kind: string): Promise<string[]> {
  await using bundle = await brokenBundle(kind)
  const { isGrowth, freshThinkingMs } = BREAKS[kind] ?? {}
  const size = isGrowth ? { tasks: 0, calmTasks: 1 } : { tasks: 1, calmTasks: 0 }
  const { faults, keptIn } = await runNight({
    seed: BREAK_SEED,
    kills: 0,
    ...size,
    freshThinkingMs,
    bundle: bundle.folder,
  })
  if (keptIn) await rm(keptIn, { recursive: true })
  return faults.filter(fault => fault.startsWith(kind))
}
