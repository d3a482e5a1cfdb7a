// Whether memory, open files and the time for a task stay flat while one process works on.

import type { Vitals } from './vitals.ts'

export type Growth = {
  heapBytesPerTask: number
  openFiles: number
  /** The processor time for a task in each stretch. */
  cpuMsPerTask: number[]
}

const MOST_HEAP_BYTES_PER_TASK = 50_000
/** Idle connections come and go. */
const MOST_OPEN_FILES = 20
const MOST_SLOWDOWN = 1.5

/** The first stretch only warms the process up. */
export function growthOf(vitals: Vitals[]): Growth | undefined {
  const [first, ...rest] = vitals
  const last = rest.at(-1)
  if (!first || !last) return undefined
  return {
    heapBytesPerTask: Math.round((last.heapBytes - first.heapBytes) / (last.tasks - first.tasks)),
    openFiles: last.openFiles - first.openFiles,
    cpuMsPerTask: rest.map(({ cpuMs, tasks }, index) => Math.round(cpuMs / (tasks - (vitals[index] as Vitals).tasks))),
  }
}

export function* faultsOfGrowth(vitals: Vitals[]): Generator<string> {
  const growth = growthOf(vitals)
  if (!growth) return
  const { heapBytesPerTask, openFiles, cpuMsPerTask } = growth
  if (heapBytesPerTask > MOST_HEAP_BYTES_PER_TASK) yield `memory grows: ${heapBytesPerTask} bytes for each task`
  if (openFiles > MOST_OPEN_FILES) yield `open files grow: ${openFiles} more`
  if ((cpuMsPerTask.at(-1) ?? 0) > MOST_SLOWDOWN * (cpuMsPerTask[0] ?? 0))
    yield `time grows: ${cpuMsPerTask.join(', then ')} ms for each task`
}
