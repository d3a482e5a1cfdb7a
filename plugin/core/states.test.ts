import { expect, test } from 'vitest'
import { MAIL_TRANSITIONS } from '../ledger/mail.ts'
import { moveTo, TRANSITIONS } from './states.ts'
import { withTask } from './testing/hive.ts'

// `vitest run -u` writes the manual's table again.
test("the manual's table of transitions is the code's", async () => {
  const names = states => states.map(state => `\`${state}\``).join(', ')
  const row = ({ from, to, when }) => `| ${names(from)} | ${names([to])} | ${when} |`
  const page = [
    '# The states of a relay',
    '',
    'A relay is in one state at a time, and changes only as below. It has ended once it is `replied`, `done`, `failed` or `cancelled`. This table is generated from `plugin/core/states.ts`.',
    '',
    '| From | To | When |',
    '|---|---|---|',
    ...TRANSITIONS.map(row),
    '',
    '## The states of mail',
    '',
    'Mail is one message on its way to a session. It begins as `pending`, as `in-call` where it is the result of a tool call, or as `kept`. This table is generated from `plugin/ledger/mail.ts`.',
    '',
    '| From | To | When |',
    '|---|---|---|',
    ...MAIL_TRANSITIONS.map(row),
  ]
  await expect(`${page.join('\n')}\n`).toMatchFileSnapshot('../../docs/states.md')
})

test('a change that the table lacks is refused', async () => {
  const { hive, id } = await withTask()
  const skipReading = tx => moveTo(tx, hive.ledger.relays.need(id), { state: 'replied' })
  expect(() => hive.engine.run(skipReading)).toThrow('is queued and cannot become replied')
  const { mail } = hive.ledger
  mail.update(mail.need(id), { state: 'read' })
  expect(() => mail.requeue(mail.need(id))).toThrow('is read and cannot become pending')
})
