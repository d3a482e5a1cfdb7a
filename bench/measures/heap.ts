import type { TestHost } from '../../e2e/support/host.ts'
import { fanOut } from '../delegate.ts'
import { compare, target } from '../figures.ts'
import { createWorkers, type Measure, PROBE, probe } from '../lab.ts'

export const heap: Measure = async lab => {
  const [width, rounds] = lab.size([200, 50] as const, [10, 2] as const)

  async function heapAfterRelays(host: TestHost): Promise<number> {
    const workers = await createWorkers(host, width)
    for (let round = 0; round < rounds; round++) await fanOut(host, workers, 'text')
    return (await probe<number>(host, 'heap')) / 1e6
  }

  // No time is measured, so the sides run at once.
  const [hive, floor] = await Promise.all([
    lab.hive({ plugins: [PROBE] }).then(heapAfterRelays),
    lab.floor([PROBE]).then(heapAfterRelays),
  ])
  const label = `Heap after GC and ${(width * rounds).toLocaleString('en-US')} relays`
  return {
    comparisons: [compare(label, 'MB', { hive: [hive], floor: [floor] })],
    targets: [target(`${label}, over the floor's`, hive - floor, 10, 'MB')],
  }
}
