import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright/test'
import { launch, relay } from '../relays/helpers.ts'
import { expect, fail, gate, test } from '../support/index.ts'
import { loaded } from './support.ts'

async function openPalette(page: Page, url: string) {
  await page.goto(`${url}/hive/`)
  await loaded(page)
  await page.keyboard.press('Control+k')
  return {
    search: page.getByRole('dialog').getByRole('combobox'),
    options: page.getByRole('dialog').getByRole('option'),
  }
}

test('the palette stops work only after the verb, and asks before it stops a chain', async ({ host, api, page }) => {
  const worker = await host.session('Worker')
  const busy = gate()
  worker.script(busy.hold('Never said.'))
  const { chainId } = await launch(host, worker, 'Polish it')
  await busy.reached
  const { search, options } = await openPalette(page, host.url)

  await search.fill('chain')
  await expect(options).toHaveText(['Chains', /^Polish it/, /^Search the history/])
  await search.fill('top')
  await expect(options).toHaveText([/^Search the history/])
  await search.fill('stop')
  await expect(options).toHaveText([/^Search the history/, 'Stop “Worker”', 'Stop the chain “Polish it”'])

  await search.fill('stop polish')
  await page.keyboard.down('Enter')
  await expect(page.getByRole('dialog', { name: 'Stop this chain?' })).toBeVisible()
  // A second `down` is the key repeating.
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  expect((await api.getChain(chainId)).state).toBe('open')
  await page.keyboard.press('Enter')
  expect(await worker.turnsEnded()).toEqual(['aborted'])
})

test('the palette retries a failed task', async ({ host, page }) => {
  const worker = await host.session('Worker')
  worker.script(fail(400, 'Out of ideas'), 'Done.')
  await launch(host, worker, 'Sort the invoices')
  await relay(host, worker, 'Sort', 'failed')
  const { search, options } = await openPalette(page, host.url)

  await search.fill('retry invoices')
  await expect(options.first()).toHaveText('Retry “Sort the invoices” with Worker')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Sent again to Worker')).toBeVisible()
  await relay(host, worker, 'Sort', 'replied')
})

test('the palette hands a failed task over', async ({ host, page }) => {
  const [worker, spare] = await host.sessions('Worker', 'Spare')
  worker.script(fail(400, 'Out of ideas'))
  await launch(host, worker, 'File the receipts')
  await relay(host, worker, 'File', 'failed')
  const { search, options } = await openPalette(page, host.url)

  await search.fill('hand over receipts')
  await expect(options.first()).toHaveText('Hand over “File the receipts” from Worker')
  await page.keyboard.press('Enter')
  await page
    .getByRole('dialog', { name: 'Hand over to another session' })
    .getByRole('option', { name: 'Spare' })
    .click()
  await relay(host, spare, 'File', 'replied')
})

test('the palette cancels an open task, after asking', async ({ host, page }) => {
  const worker = await host.session('Worker')
  const busy = gate()
  worker.script(busy.hold('Never said.'))
  await launch(host, worker, 'Stamp the letters')
  await busy.reached
  const { search, options } = await openPalette(page, host.url)

  await search.fill('cancel letters')
  await expect(options.first()).toHaveText('Cancel “Stamp the letters” for Worker')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Cancel this task?' })).toContainText('Stamp the letters')
  await relay(host, worker, 'Stamp', 'working')
  await page.keyboard.press('Enter')
  await relay(host, worker, 'Stamp', 'cancelled')
})

test('the palette exports a chain that has ended', async ({ host, page }) => {
  const worker = await host.session('Worker')
  worker.script('They weigh 42 kg.')
  await launch(host, worker, 'Weigh the parcels')
  await relay(host, worker, 'Weigh', 'replied')
  const { search, options } = await openPalette(page, host.url)

  await search.fill('export parcels')
  await expect(options).toHaveText([/parcels” as Markdown$/, /parcels” as JSON$/, /^Search the history/])
  const download = page.waitForEvent('download')
  await page.keyboard.press('Enter')
  expect(await readFile(await (await download).path(), 'utf8')).toContain('They weigh 42 kg.')
})
