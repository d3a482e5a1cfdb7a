import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { call, gate } from '../../demo/model/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import { SETTLE_MS } from '../delegate.ts'
import { alternate, compare, median, target } from '../figures.ts'
import type { Measure } from '../lab.ts'

/** The mean time of a turn that reads a file and answers. The prompts are queued first, so nothing is polled. */
async function meanTurnMs(host: TestHost, turns: number): Promise<number> {
  await writeFile(join(host.workspace(), 'notes.txt'), 'The tide turns at six.\n')
  const session = await host.session('Reader')
  const start = gate()
  const end = Promise.withResolvers<number>()
  host.model.reset()
  session.script(start.hold('Ready.'))
  for (let turn = 0; turn < turns; turn++) session.script(call('read', { file_path: 'notes.txt' }), 'At six.')
  session.script(({ at }) => {
    end.resolve(at)
    return 'Done.'
  })
  for (let prompt = 0; prompt < turns + 2; prompt++) await session.prompt()
  start.open()
  const elapsed = (await end.promise) - (session.requests[1]?.at ?? Number.NaN)
  await sleep(SETTLE_MS)
  return elapsed / turns
}

export const turn: Measure = async lab => {
  const sides = { hive: await lab.hive(), floor: await lab.floor(), 'no plugin': await lab.bare() }
  const plan = { rounds: lab.size(21, 2), warmUp: lab.size(4, 1) }
  const times = await alternate(sides, plan, host => meanTurnMs(host, lab.size(15, 3)))
  const label = 'A turn that uses no hive tool'
  return {
    comparisons: [compare(label, 'ms', times)],
    targets: [target(`${label}, against the floor`, median(times.hive) / median(times.floor), 1.03, '×')],
  }
}
