import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { openInbox } from '../inbox/support.ts'
import { expect } from '../support/index.ts'
import { test } from './support.ts'

test('three coders leave diffs, and all are merged, the one that conflicts after it is sent back', async ({
  start,
  page,
}) => {
  const { url, api } = await start().ready()
  const { pane, rows, row, button, reading } = await openInbox(page, { url: new URL(url).origin }, '?kind=review')
  await expect(rows.filter({ hasNotText: 'nightly' })).toHaveCount(3)
  await row('Conflict').getByRole('link').click()
  await reading('Feet', 'Send back')
  await button('Send back').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Send back' }).click()
  await row('I kept both changes').getByRole('link').click()
  await reading('Feet', 'Merge')
  await expect(pane).toContainText('height.toFixed(1)')
  await button('Merge').click()

  const merged = async () =>
    (await api.listRelays({ limit: 200 })).items.filter(({ changes }) => changes?.state === 'merged')
  await expect.poll(merged).toHaveLength(2)
  await row('Station search').getByRole('link').click()
  await reading('Station search', 'Merge')
  const download = page.waitForEvent('download')
  await pane.getByRole('link', { name: 'coverage/summary.txt' }).click()
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('4 of 4 lines')
  await button('Merge').click()
  await expect.poll(merged).toHaveLength(3)
  await row('Usage guide').getByRole('link').click()
  await reading('Usage guide', 'Merge')
  await button('Merge').click()
  await expect.poll(merged).toHaveLength(4)

  const { checkout } = await api.getDiff((await merged())[0].id)
  const subjects = execFileSync('git', ['log', '--reverse', '--format=%s'], { cwd: checkout, encoding: 'utf8' })
  expect(subjects).toMatch(/decimal\nShow tide heights in feet.*\nLet the command find.*\nExplain in the README.*\n$/)
})
