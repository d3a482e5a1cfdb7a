import { launch, relay } from '../relays/helpers.ts'
import { expect, fail, test } from '../support/index.ts'
import { region, relaysTo, sessionRow, sessionUrl } from './support.ts'

test('views, dialogs and toasts that were never opened work while the host is away', async ({ bootHost, page }) => {
  const host = await bootHost()
  const worker = await host.session('Worker')
  worker.script(fail(400, 'Out of ideas'))
  await launch(host, worker, 'Parse it')
  await relay(host, worker, 'Parse it', 'failed')
  const warming = page.waitForRequest(/\/hive\/session\//)
  // Nothing else says that the last of the code has come.
  let lastAt = 0
  page.on('response', response => {
    if (!response.url().includes('/api/')) lastAt = Date.now()
  })
  await page.goto(`${host.url}/hive/`)
  await warming
  await expect.poll(() => Date.now() - lastAt).toBeGreaterThan(1500)
  await host.stop('SIGTERM')
  const banner = page.getByText('This is the last known state')
  await expect(banner).toBeVisible()

  await region(page, 'Stuck').getByRole('button', { name: 'Retry' }).click()
  await expect(page.getByText('It could not be sent again')).toBeVisible()
  await region(page, 'Stuck').getByRole('button', { name: 'Hand over' }).click()
  await expect(page.getByRole('dialog')).toContainText('DSH is not answering')
  await page.keyboard.press('Escape')

  await page.getByRole('navigation').getByRole('link', { name: 'Graph' }).click()
  await expect(page.getByRole('button', { name: /^Worker/ }).first()).toBeVisible()
  await page.goBack()
  await sessionRow(page, 'Worker').getByRole('link', { name: 'Worker' }).click()
  // Next looks a route up by its whole address, so one with an id waits for the host.
  await expect(banner).toBeVisible()
  await host.start()
  await expect(page).toHaveURL(sessionUrl(host, worker))
})

test('a failed action raises the banner for an unwritable ledger, and it goes by itself', async ({ host, page }) => {
  const worker = await host.session('Worker')
  await page.goto(sessionUrl(host, worker))
  await page.getByRole('textbox').fill('Hello')
  const health = { ...(await host.api.health()), ledger: { state: 'unwritable', reason: 'The disk is full.' } }
  const error = { code: 'LEDGER_UNWRITABLE', message: 'Not written.' }
  await page.route('**/api/v1/health', route => route.fulfill({ json: health }))
  await page.route('**/api/v1/relays', route => route.fulfill({ status: 503, json: { error } }))

  await page.getByRole('textbox').press('Enter')
  await expect(page.getByText('The ledger cannot be written')).toBeVisible()
  await page.unrouteAll()
  await expect(page.getByText('The ledger cannot be written')).toBeHidden({ timeout: 10_000 })
})

test('a frozen host is noticed, and a send that it took meanwhile runs once', async ({ bootHost, page }) => {
  const host = await bootHost()
  const worker = await host.session('Worker')
  await page.clock.install()
  await page.goto(sessionUrl(host, worker))
  await expect(page.getByText('Live', { exact: true })).toBeVisible()
  const box = page.getByRole('textbox')
  await box.fill('Hello')

  process.kill(host.pid, 'SIGSTOP')
  try {
    await box.press('Enter')
    await page.clock.runFor(10_000)
    await expect(page.getByText('This is the last known state')).toBeVisible({ timeout: 2000 })
    await expect(page.getByText('Check that it is running')).toBeVisible({ timeout: 2000 })
  } finally {
    process.kill(host.pid, 'SIGCONT')
  }
  await expect(page.getByText('This is the last known state')).toBeHidden({ timeout: 15_000 })
  await box.press('Enter')
  await expect(box).toHaveValue('')
  expect(await relaysTo(host, worker)).toHaveLength(1)
})
