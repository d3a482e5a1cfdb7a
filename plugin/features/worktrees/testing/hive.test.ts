import { setImmediate as nextPass } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { project } from './hive.ts'

test('settling waits for git that a job begins at any moment, however many passes of the event loop it takes', async () => {
  const { hive } = project()
  await hive.settle()
  const { lanes } = hive.engine
  // Each try begins slow work just after another look at the lanes, as a check that ends then would.
  for (let looks = 1; looks <= 4; looks++) {
    let [seen, isDone] = [0, false]
    async function slowWork() {
      for (let pass = 0; pass < 11_000; pass++) await nextPass()
      isDone = true
    }
    const size = () => lanes.size
    const watched = {
      get size() {
        const before = size()
        if (++seen === looks) lanes.add('git', slowWork)
        return before
      },
    }
    await hive.settle.call({ engine: { lanes: watched }, agentKind: hive.agentKind, faults: [] })
    await hive.settle()
    expect(isDone).toBe(seen >= looks)
  }
})
