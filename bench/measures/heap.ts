import type { TestHost } from '../../e2e/support/host.ts'
import type { TestSession } from '../../e2e/support/session.ts'
import { delegate, fanOut } from '../delegate.ts'
import { compare, target } from '../figures.ts'
import { createWorkers, type Measure, PROBE, probe } from '../lab.ts'
import type { Framing } from '../plugins/floor.ts'

/** DSH does less for each turn of this preset, which shortens the run and changes nothing that the plugin keeps. */
const PRESET = 'minimal'

/** Read from the logs of one real relay, so that it follows the plugin's wording. */
async function framingOn(host: TestHost): Promise<Framing> {
  const [lead, worker] = [await host.session('Coordinator'), await host.session('Worker', { preset: PRESET })]
  await delegate(host, lead, [worker], 'text')
  const mailOf = async (session: TestSession) =>
    (await session.events('user/message')).find(({ data }) => data.source.hive)?.data
  const [request, digest] = [await mailOf(worker), await mailOf(lead)]
  const [receipt, reply] = [
    (await lead.events('tool/result'))[0]?.data,
    (await worker.events('assistant/message'))[0]?.data,
  ]
  const digestText: string = digest.content[0].text
  return {
    request: { text: request.content[0].text, source: request.source },
    receipt: { text: receipt.message.content[0].content[0].text, meta: receipt.meta },
    outcome: digestText.slice(digestText.indexOf('\n\n')).replace(reply.message.content[0].text, ''),
  }
}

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

  const host = await lab.hive({ plugins: [PROBE] })
  const framing = await framingOn(host)
  // No time is measured, so the sides run at once.
  const [hive, floor, framed] = await Promise.all([
    heapsOf(host),
    lab.floor([PROBE]).then(heapsOf),
    lab.floor([PROBE], framing).then(heapsOf),
  ])
  const after = (relays: number): string => `Heap after GC and ${relays.toLocaleString('en-US')} relays`
  const at = (when: 'first' | 'last') => ({ hive: [hive[when]], floor: [floor[when]], 'framed floor': [framed[when]] })
  return {
    comparisons: [compare(after(width), 'MB', at('first')), compare(after(width * rounds), 'MB', at('last'))],
    targets: [
      target(`${after(width * rounds)}, over the floor's`, hive.last - floor.last, 10, 'MB'),
      target(`${after(width * rounds)}, over the framed floor's`, hive.last - framed.last, 10, 'MB'),
    ],
  }
}
