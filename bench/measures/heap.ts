import type { TestHost } from '../../e2e/support/host.ts'
import { fanOut } from '../delegate.ts'
import { compare, median, target } from '../figures.ts'
import { createWorkers, type Measure, PROBE, probe } from '../lab.ts'

export const heap: Measure = async lab => {
  const [width, rounds] = lab.size([200, 50] as const, [10, 2] as const)

  // Workers answer in plain text. A reply by tool would cost the baseline's coordinator a turn each, and those
  // turns would fill its heap enough to hide any leak of ours.
  async function heapAfterRelays(host: TestHost, reported: boolean): Promise<number> {
    const workers = await createWorkers(host, width)
    for (let round = 0; round < rounds; round++) await fanOut(host, workers, { by: 'text', reported })
    return (await probe<number>(host, 'heap')) / 1e6
  }

  // No time is measured, so the sides run at once.
  const sides = Object.entries(await lab.rivals([PROBE]))
  const sizes: Record<string, number[]> = Object.fromEntries(
    await Promise.all(
      sides.map(async ([name, host]) => [name, [await heapAfterRelays(host, name === 'hive' || name === 'floor')]]),
    ),
  )
  const label = `Heap after GC and ${(width * rounds).toLocaleString('en-US')} relays`
  return {
    comparisons: [compare(label, 'MB', sizes)],
    targets: [target(`${label}, over the floor's`, median(sizes.hive ?? []) - median(sizes.floor ?? []), 5, 'MB')],
  }
}
