import { readFile } from 'node:fs/promises'
import { ask, launch, relay } from '../relays/helpers.ts'
import { expect, fail, gate, test, together, withUsage } from '../support/index.ts'
import { expectAccessible } from './support.ts'

test('a chain shows its cost, and is mended, trimmed and stopped in place', { tag: '@main' }, async ({
  host,
  api,
  page,
}) => {
  const [lead, broken, slow, slower, spare] = await host.sessions('Lead', 'Broken', 'Slow', 'Slower', 'Spare')
  const tasks = together(ask(broken, 'Parse it'), ask(slow, 'Index it'), ask(slower, 'Ship it'))
  lead.script(withUsage(tasks, { input: 1_000_000, output: 0 }))
  broken.script(fail(400, 'Out of ideas'))
  for (const session of [slow, slower]) session.script(gate().hold('Never said.'))
  spare.script(withUsage('Parsed **well**.', { input: 1200, output: 34 }))
  const { chainId } = await launch(host, lead, 'Release it')
  await relay(host, broken, 'Parse it', 'failed')

  await page.goto(`${host.url}/hive/chain/?id=${chainId}`)
  const rows = page.getByRole('list', { name: 'Relays' }).getByRole('listitem')
  const row = (text: string) => rows.filter({ hasText: text })
  await expect(rows).toHaveCount(4)
  await expect(page.getByRole('meter', { name: 'Tokens used' })).toHaveAttribute('aria-valuenow', /^2[01]$/)
  await expect(row('Index it').getByRole('img', { name: /^Working/ })).toBeVisible()

  await row('Broken').getByRole('button', { name: 'Hand over' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('textbox', { name: 'Task' }).fill('x'.repeat(270_000))
  await dialog.getByRole('option', { name: /Spare/ }).click()
  await expect(dialog.getByRole('alert')).toContainText('maxMessageBytes')
  expect(await dialog.getByRole('textbox', { name: 'Task' }).inputValue()).toHaveLength(270_000)
  await dialog.getByRole('textbox', { name: 'Task' }).fill('Parse it with care')
  await dialog.getByRole('option', { name: /Spare/ }).click()
  await spare.shown('Parse it with care')

  await page.getByRole('button', { name: 'Spare Parse it with care' }).click()
  await expect(row('Spare').getByRole('strong')).toHaveText('well')
  await expect(row('Spare')).toContainText('1 turn · 1,234 tokens')
  await expect(row('Broken')).toContainText('Retried')
  await expectAccessible(page)

  await row('Index it').getByRole('button', { name: 'Cancel' }).click()
  expect(await slow.turnsEnded()).toEqual(['aborted'])

  await page.getByRole('button', { name: 'Stop chain' }).click()
  await dialog.getByRole('button', { name: 'Stop chain' }).click()
  expect(await slower.turnsEnded()).toEqual(['aborted'])
  await expect(page.getByRole('button', { name: 'Stop chain' })).toHaveCount(0)
  expect((await api.getChain(chainId)).state).toBe('stopped')

  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Export as Markdown' }).click()
  expect(await readFile(await (await download).path(), 'utf8')).toContain('```text\nParsed **well**.\n```')
})

test('a link to a relay that is not in the chain says so', async ({ host, page }) => {
  const { chainId } = await launch(host, await host.session('Worker'), 'Release it')
  await page.goto(`${host.url}/hive/chain/?id=${chainId}&relay=gone`)
  await expect(page.getByText('names a relay that is not in this chain')).toBeVisible()
  await page.getByRole('button', { name: 'Dismiss' }).click()
  await expect(page).toHaveURL(url => !url.searchParams.has('relay'))
})
