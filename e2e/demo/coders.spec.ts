import { openInbox } from '../inbox/support.ts'
import { expect } from '../support/index.ts'
import { test } from './support.ts'

test('three coders leave diffs, and the one that conflicts is resolved when it is sent back', async ({
  start,
  page,
}) => {
  const { url } = await start().ready()
  const { pane, rows, row, button, reading } = await openInbox(page, { url: new URL(url).origin }, '?kind=review')
  await expect(rows).toHaveCount(3)
  await row('Conflict').getByRole('link').click()
  await reading('Feet', 'Send back')
  await button('Send back').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Send back' }).click()
  await row('I kept both changes').getByRole('link').click()
  await reading('Feet', 'Merge')
  await expect(pane).toContainText('height.toFixed(1)')
})
