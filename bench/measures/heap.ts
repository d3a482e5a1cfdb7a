import type { TestHost } from '../../e2e/support/host.ts'
import { fanOut } from '../delegate.ts'
import { compare, target } from '../figures.ts'
import { createWorkers, type Measure, PROBE, probe } from '../lab.ts'

/** DSH does less for each turn of this preset, which shortens the run and changes nothing that the plugin keeps. */
const PRESET = 'minimal'

export const heap: Measure = async lab => {
  const [width, rounds] = lab.size([200, 50] as const, [10, 2] as const)

  async function heapsOf(host: TestHost): Promise<{ first: number; last: number }> {
    const workers = await createWorkers(host, width, { preset: PRESET })
    async function heapAfter(count: number): Promise<number> {
      for (let round = 0; round < count; round++) await fanOut(host, workers, 'text')
      return (await probe<number>(host, 'heap')) / 1e6
    }
    return { first: await heapAfter(1), last: await heapAfter(rounds - 1) }
  }

  // No time is measured, so the sides run at once.
  const [hive, floor] = await Promise.all([
    lab.hive({ plugins: [PROBE] }).then(heapsOf),
    lab.floor([PROBE]).then(heapsOf),
  ])
  const after = (relays: number): string => `Heap after GC and ${relays.toLocaleString('en-US')} relays`
  return {
    comparisons: [
      compare(after(width), 'MB', { hive: [hive.first], floor: [floor.first] }),
      compare(after(width * rounds), 'MB', { hive: [hive.last], floor: [floor.last] }),
    ],
    targets: [target(`${after(width * rounds)}, over the floor's`, hive.last - floor.last, 10, 'MB')],
  }
}
