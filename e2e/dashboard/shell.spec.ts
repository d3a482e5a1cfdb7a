import { gzipSync } from 'node:zlib'
import { expect, gate, test } from '../support/index.ts'
import { region, sessionRow, sessionUrl } from './support.ts'

test('the keyboard reaches sessions, actions, the theme and the language', async ({ host, page }) => {
  const worker = await host.session('Night shift')
  const busy = gate()
  await worker.script(busy.hold('Never said.')).prompt()
  await page.goto(`${host.url}/hive/`)
  await expect(sessionRow(page, 'Night shift')).toContainText('Running')
  const run = async (search: string) => {
    await page.keyboard.press('Control+k')
    await page.getByRole('dialog').getByRole('combobox').fill(search)
    await page.keyboard.press('Enter')
  }

  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(/Go to Inbox.*Search sessions/)
  await page.keyboard.press('Escape')
  await run('night')
  await expect(page).toHaveURL(sessionUrl(host, worker))
  await run('stop night')
  expect(await worker.turnsEnded()).toEqual(['aborted'])
  await page.keyboard.type('gh')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('History')

  await run('dark')
  await run('chinese')
  await page.reload()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('历史')
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN')
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
})

test('ten tabs and DSH share one stream, all stay live and can send', async ({ host, context }) => {
  const worker = await host.session('Worker')
  const streams = []
  context.on('request', request => request.url().endsWith('/hive/api/v1/events') && streams.push(request))
  const tabs = []
  for (let count = 0; count < 10; count++) {
    const tab = await context.newPage()
    await tab.goto(sessionUrl(host, worker))
    await tab.getByText('Live', { exact: true }).waitFor()
    tabs.push(tab)
  }
  const dsh = await context.newPage()
  await dsh.goto(`${host.url}/?session=${worker.id}`)
  const send = async (tab, text: string) => {
    await tab.getByRole('textbox').fill(text)
    await tab.getByRole('textbox').press('Enter')
  }

  worker.script('Heard from the last tab.', 'Heard from the second tab.')
  await send(tabs[9], 'Hello')
  for (const tab of tabs) await expect(region(tab, 'Transcript')).toContainText('Heard from the last tab.')
  await expect(dsh.getByText('Heard from the last tab.').first()).toBeVisible()
  expect(streams).toHaveLength(1)

  await tabs.shift().close()
  await send(tabs[0], 'Hello again')
  for (const tab of tabs) await expect(region(tab, 'Transcript')).toContainText('Heard from the second tab.')
  expect(streams).toHaveLength(2)
})

test('when the host goes away the page says so, keeps what it has, and catches up', async ({ bootHost, page }) => {
  const host = await bootHost()
  await page.goto(`${host.url}/hive/`)
  await expect(page.getByRole('heading', { name: 'No sessions yet' })).toBeVisible()
  const worker = await host.session('Worker')
  await worker.run('Before the crash.')
  await sessionRow(page, 'Worker').getByRole('link', { name: 'Worker' }).click()
  const transcript = region(page, 'Transcript')
  const box = page.getByRole('textbox')
  const banner = page.getByText('This is the last known state')
  await expect(transcript).toContainText('Before the crash.')

  await host.stop('SIGTERM')
  await expect(banner).toBeVisible()
  await box.fill('Are you there?')
  await box.press('Enter')
  await expect(page.getByText('Check that it is running')).toBeVisible()
  await expect(transcript).toContainText('Before the crash.')
  await page.getByRole('navigation').getByRole('link', { name: 'Overview' }).click()
  await expect(banner).toBeVisible()

  await host.start()
  await host.session('Latecomer')
  await expect(sessionRow(page, 'Latecomer')).toBeVisible()
  await expect(banner).toBeHidden()
  await page.getByRole('button', { name: '1 cold session' }).click()
  await sessionRow(page, 'Worker').getByRole('link', { name: 'Worker' }).click()
  await expect(box).toHaveValue('Are you there?')
})

test('the inbox loads at most 200 kB of gzipped script', { tag: '@main' }, async ({ host, request }) => {
  const html = await (await request.get(`${host.url}/hive/inbox/`)).text()
  const scripts = [...html.matchAll(/<script src="([^"]+)"(?![^>]*nomodule)/gi)].map(([, path]) => host.url + path)
  const sizes = await Promise.all(scripts.map(async url => gzipSync(await (await request.get(url)).body()).length))
  const total = sizes.reduce((sum, size) => sum + size, 0)
  expect(total).toBeGreaterThan(100_000)
  expect(total).toBeLessThanOrEqual(200_000)
})
