// What the host's process holds and has used, read while it rests between two stretches of work.

import { readdir } from 'node:fs/promises'
import type { WebHost } from '../../../demo/host/index.ts'

export type Vitals = {
  /** How many tasks the plans had declared by then. */
  tasks: number
  /** After a garbage collection. */
  heapBytes: number
  openFiles: number
  /** Of processor time since the reading before. The clock's time would measure the machine's other work. */
  cpuMs: number
}

const probe = async ({ url }: WebHost, action: 'cpu' | 'heap'): Promise<number> =>
  (await fetch(`${url}/probe/${action}`)).json()

/** Runs `work`, which gives the count of tasks so far, and reads the vitals after it. */
export async function vitalsAfter(host: WebHost, work: () => Promise<number>): Promise<Vitals> {
  const cpuBefore = await probe(host, 'cpu')
  const tasks = await work()
  const cpuMs = (await probe(host, 'cpu')) - cpuBefore
  const heapBytes = await probe(host, 'heap')
  return { tasks, cpuMs, heapBytes, openFiles: (await readdir(`/proc/${host.pid}/fd`)).length }
}
