import { expect, test } from 'vitest'
import { moveTo, TRANSITIONS } from './states.ts'
import { withTask } from './testing/hive.ts'

// `vitest run -u` writes the manual's table again.
test("the manual's table of transitions is the code's", async () => {
  const names = states => states.map(state => `\`${state}\``).join(', ')
  const page = [
    '# The states of a relay',
    '',
    'A relay is in one state at a time, and changes only as below. It has ended once it is `replied`, `done`, `failed` or `cancelled`. This table is generated from `plugin/core/states.ts`.',
    '',
    '| From | To | When |',
    '|---|---|---|',
    ...TRANSITIONS.map(({ from, to, when }) => `| ${names(from)} | ${names([to])} | ${when} |`),
  ]
  await expect(`${page.join('\n')}\n`).toMatchFileSnapshot('../../docs/states.md')
})

test('a change that the table lacks is refused', async () => {
  const { hive, id } = await withTask()
  const skipReading = tx => moveTo(tx, hive.ledger.relays.need(id), { state: 'replied' })
  expect(() => hive.engine.run(skipReading)).toThrow('is queued and cannot become replied')
})
