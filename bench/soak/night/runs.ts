// The two uses of a night: a long one that must find nothing, and short ones on a broken plugin that must find it.

import { rm } from 'node:fs/promises'
import type { RoundOptions, Tally } from '../round.ts'
import { BREAKS, brokenBundle } from './breaks.ts'
import type { Spending } from './budgets.ts'
import { growthOf } from './growth.ts'
import { stintsIn } from './judge.ts'
import { BUDGET as LIBRARY_BUDGET } from './library/changes.ts'
import { librarySpending } from './library/judge.ts'
import { spendingOf } from './limits.ts'
import { CALM_STRETCHES, type NightOptions, runNight } from './round.ts'
import { BUDGET } from './work.ts'

/** The share of a round's tasks that run in its calm stretches. */
const CALM_SHARE = 0.3
/** Its first plan has some of everything that a break needs. */
const BREAK_SEED = 'break-3'

export async function tallyNight(
  { seed, kills, relays }: RoundOptions,
  hosts: number,
  report: NightOptions['report'],
): Promise<Tally> {
  const calmTasks = Math.ceil((relays * CALM_SHARE) / CALM_STRETCHES)
  const tasks = Math.ceil(relays * (1 - CALM_SHARE))
  const { faults, keptIn, evidence, library, weather, otherKills } = await runNight({
    seed,
    kills,
    tasks,
    calmTasks,
    hosts,
    report,
  })
  const { morning, deeds, repository, logs, vitals } = evidence
  const stints = stintsIn(logs)
  const counts = {
    'tasks that ran': stints.length,
    sessions: logs.size - 1,
    ...(hosts > 1 && {
      'kills of other hosts and the broker': otherKills,
      'tasks on other hosts': stints.filter(({ job }) => evidence.jobs.get(job)?.neighbour).length,
    }),
    outages: weather.outages,
    'full disks': weather.fullDisks,
    'budget holds': deeds.continues.length + library.upkeep.continues.length,
    'page answers': deeds.answers.size,
    'merged changes': repository.merged.size - 1,
    backups: deeds.backups.length,
    'verified tasks': library.changes.size,
    'of them by started agents': [...library.changes.values()].filter(({ pool }) => pool === 'bots').length,
    'tips checked': [...library.history.tips.values()].flat().length,
    'uses of git': library.upkeep.gitUses,
  }
  const most = (spending: Spending[], budget: number): string =>
    `${Math.max(...spending.map(({ steps }) => steps))} steps on a budget of ${budget}`
  const growth = growthOf(vitals)
  const notes = [`At most ${most(spendingOf(evidence), BUDGET)}, and ${most(librarySpending(library), LIBRARY_BUDGET)}`]
  if (growth) {
    const { heapBytesPerTask, openFiles, cpuMsPerTask } = growth
    notes.push(
      `Growth: ${heapBytesPerTask} bytes of heap a task, ${openFiles} open files; ${cpuMsPerTask.join(', ')} ms a task`,
    )
  }
  return { kills, relays: morning.length, counts, notes, faults, keptIn }
}

/** The faults of that kind which the judge finds in a short night on a plugin that was broken to have them. */
export async function faultsWhenBroken(name: string): Promise<string[]> {
  await using bundle = await brokenBundle(name)
  const { isGrowth, freshThinkingMs, changes, kind = name } = BREAKS[name] ?? {}
  const size = isGrowth ? { tasks: 0, calmTasks: 1 } : { tasks: 1, calmTasks: 0 }
  const { faults, keptIn } = await runNight({
    seed: BREAK_SEED,
    kills: 0,
    ...size,
    freshThinkingMs,
    only: changes ? 'library' : 'project',
    kinds: changes,
    bundle: bundle.folder,
  })
  if (keptIn) await rm(keptIn, { recursive: true })
  return faults.filter(fault => fault.startsWith(kind))
}
