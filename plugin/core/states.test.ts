import { expect, test } from 'vitest'
import { moveTo } from './states.ts'
import { withTask } from './testing/hive.ts'

test('a change that the table lacks is refused', async () => {
  const { hive, id } = await withTask()
  const skipReading = tx => moveTo(tx, hive.ledger.relays.need(id), { state: 'replied' })
  expect(() => hive.engine.run(skipReading)).toThrow('is queued and cannot become replied')
  const { mail } = hive.ledger
  mail.update(mail.need(id), { state: 'read' })
  expect(() => mail.requeue(mail.need(id))).toThrow('is read and cannot become pending')
})
