import { expect, gate, test } from '../support/index.ts'
import { region, relaysTo } from './support.ts'

test('a draft survives a reload, a double click sends once, and replies arrive side by side', { tag: '@main' }, async ({
  host,
  page,
}) => {
  const [ada, bo] = await host.sessions('Ada', 'Bo')
  const slow = gate()
  const long = `${'A long reply. '.repeat(40)}The end.`
  ada.script(long)
  bo.script(slow.hold('Use **Postgres**.'))
  await page.goto(`${host.url}/hive/launch/`)
  const send = page.getByRole('button', { name: /^Send/ })

  await send.click()
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Pick at least one session.')
  await page.getByRole('option', { name: 'Ada' }).click()
  await page.getByRole('combobox', { name: 'Search sessions' }).fill('bo')
  await page.keyboard.press('Enter')
  await page.getByRole('textbox', { name: 'Task' }).fill('Which database?')
  await page.reload()
  await expect(page.getByRole('textbox', { name: 'Task' })).toHaveValue('Which database?')
  await expect(send).toHaveAccessibleName('Send to 2 sessions')

  // Both clicks come before the page can redraw, as on a busy machine.
  await send.evaluate((button: HTMLElement) => {
    button.click()
    button.click()
  })
  const [left, right] = [page.getByRole('article', { name: 'Ada' }), page.getByRole('article', { name: 'Bo' })]
  await expect(left).toContainText(long)
  await expect(right).toContainText('Working')
  slow.open()
  await expect(right.locator('strong')).toHaveText('Postgres')
  expect((await left.boundingBox()).y).toBe((await right.boundingBox()).y)
  expect([await relaysTo(host, ada), await relaysTo(host, bo)].map(relays => relays.length)).toEqual([1, 1])

  await page.getByRole('navigation').getByRole('link', { name: 'New task' }).click()
  await expect(page.getByRole('textbox', { name: 'Task' })).toHaveValue('')
  await region(page, 'Past launches').getByRole('button', { name: 'Run again' }).first().click()
  await expect(right).toContainText('OK.')
  expect(bo.inputs).toEqual([expect.stringContaining('Which database?'), expect.stringContaining('Which database?')])
})

test('creates a session on the spot, and sends each its own notice', async ({ host, api, page }) => {
  const old = await host.session('Old hand')
  await page.goto(`${host.url}/hive/launch/?to=${old.id}`)

  await page.getByRole('button', { name: 'New session' }).click()
  await page.getByRole('textbox', { name: 'Title' }).fill('Newcomer')
  await expect(page.getByLabel('Folder')).toHaveValue(old.cwd)
  await page.getByLabel('Folder').fill('not/a/folder')
  await page.getByRole('button', { name: 'Create and add' }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not/a/folder')
  await page.getByLabel('Folder').fill(old.cwd)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Remove Newcomer' })).toBeVisible()
  const newcomer = host.adopt((await api.listSessions({ q: 'Newcomer' })).items[0].id)

  await page.getByRole('radio', { name: 'One each' }).click()
  await page.getByRole('radio', { name: 'Notice' }).click()
  await page.getByLabel('Task for Old hand').fill('Newcomer has joined')
  await page.getByLabel('Task for Newcomer').fill('Welcome')
  await page.keyboard.press('Control+Enter')

  await expect(page.getByText('2 of 2 finished')).toBeVisible()
  expect(await relaysTo(host, old)).toMatchObject([{ text: 'Newcomer has joined', kind: 'notice' }])
  expect(await relaysTo(host, newcomer)).toMatchObject([{ text: 'Welcome', kind: 'notice' }])
})

test('tasks that begin alike are shown apart, and a long shared one once', async ({ host, api, page }) => {
  const to = (await host.sessions('Ada', 'Bo')).map(session => session.id)
  const preamble = 'Read the handbook first. '.repeat(20)
  const open = async (texts: string[]) =>
    page.goto(`${host.url}/hive/launch/?id=${(await api.sendRelays({ to, texts })).items[0].chainId}`)

  await open([`${preamble}Then build.`, `${preamble}Then test.`])
  await expect(page.getByRole('article', { name: 'Ada' })).toContainText('Then build.')
  await expect(page.getByRole('article', { name: 'Bo' })).toContainText('Then test.')

  await open([`${preamble}Then rest.`, `${preamble}Then rest.`])
  await expect(page.getByText('Then rest.')).toHaveCount(1)
  await expect(page.getByRole('article', { name: 'Bo' })).not.toContainText('handbook')
})

test('a retry on a stopped launch leads to its next attempt', async ({ host, api, page }) => {
  const worker = await host.session('Worker')
  const busy = gate()
  worker.script(busy.hold('Never said.'), 'Second time lucky.')
  const [{ chainId }] = (await api.sendRelays({ to: [worker.id], text: 'Build it' })).items
  await busy.reached
  await api.stopChain(chainId)
  await page.goto(`${host.url}/hive/launch/?id=${chainId}`)

  await page.getByRole('button', { name: 'Retry' }).click()
  await page.getByRole('link', { name: 'The next attempt' }).click()
  await expect(region(page, 'Relay')).toContainText('Second time lucky.')
})

test('Ctrl+Enter sends nothing from behind a dialog', async ({ host, page }) => {
  const worker = await host.session('Worker')
  await page.goto(`${host.url}/hive/launch/?to=${worker.id}`)
  const task = page.getByRole('textbox', { name: 'Task' })
  await task.fill('Half a thought')
  await page.getByRole('button', { name: 'New session' }).click()
  await page.keyboard.press('Control+Enter')
  await page.keyboard.press('Escape')

  await task.fill('The whole thought')
  await page.keyboard.press('Control+Enter')
  await worker.shown('The whole thought')
  expect(await relaysTo(host, worker)).toHaveLength(1)
})
