import { call, expect, gate, test } from '../support/index.ts'
import { openItemOf, region, relaysTo, sessionUrl } from './support.ts'

test('shows the transcript live, and sends, steers and stops', { tag: '@main' }, async ({ host, page }) => {
  const worker = await host.session('Worker')
  const [first, second] = [gate(), gate()]
  worker.script(first.hold(call('list_sessions', {})), 'Counted **42**.', second.hold('Never said.'))
  await page.goto(sessionUrl(host, worker))
  const box = page.getByRole('textbox', { name: 'Message this session' })
  const transcript = region(page, 'Transcript')

  await box.fill('Count the tests')
  await box.press('Enter')
  await first.reached
  await expect(transcript).toContainText('Count the tests')
  await expect(box).toHaveValue('')

  await page.getByRole('radio', { name: 'Steer' }).click()
  await box.fill('Leave out the slow ones')
  await box.press('Enter')
  await expect(region(page, 'Mail in')).toContainText('Leave out the slow ones')
  first.open()
  await expect(transcript.locator('strong')).toHaveText('42')
  await expect(transcript).toContainText(/list_sessions.*Leave out the slow ones/)
  expect(await worker.turnsEnded()).toEqual(['completed'])

  await worker.prompt('Now the slow ones')
  await second.reached
  await page.getByRole('button', { name: 'Stop', exact: true }).click()
  expect(await worker.turnsEnded(2)).toEqual(['completed', 'aborted'])
})

test('a correction of a stopped task is shown as a message of the person', async ({ host, api, page }) => {
  const worker = await host.session('Worker')
  const wrong = gate()
  worker.script(wrong.hold('Never said.'), 'Counted again.')
  await api.sendRelays({ to: [worker.id], text: 'Count the tests' })
  await wrong.reached
  await page.goto(sessionUrl(host, worker))
  await page.getByRole('button', { name: 'Stop', exact: true }).click()
  await expect(page.getByText('What you send now is a correction')).toBeVisible()
  await page.getByRole('textbox').fill('Leave out the **slow** ones')
  await page.keyboard.press('Enter')

  const transcript = region(page, 'Transcript')
  await expect(transcript).toContainText(/It is asked to go on.*You.*Leave out the slow ones.*Counted again/)
  await expect(transcript).not.toContainText('[Session Hive]')
})

test('opening a session clears its attention item, and its role can be set there', async ({ host, api, page }) => {
  const worker = await host.session('Worker')
  await worker.run('All finished.')
  const item = await openItemOf(host, worker, 'attention')

  await page.goto(sessionUrl(host, worker))
  await expect.poll(async () => (await api.getItem(item.id)).state).toBe('closed')

  await page.getByRole('button', { name: 'Edit title and role' }).click()
  await page.getByRole('textbox', { name: 'Role' }).fill('审查数据库迁移')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(region(page, 'Details')).toContainText('审查数据库迁移')
  expect((await api.getSession(worker.id)).role).toBe('审查数据库迁移')
})

test('a refused message says why and stays in the box', async ({ host, api, page }) => {
  const worker = await host.session('Worker')
  const { maxMessageBytes } = (await api.health()).limits
  const text = `${'长'.repeat(99)}\n`.repeat(Math.ceil(maxMessageBytes / 290))
  await page.goto(sessionUrl(host, worker))
  const box = page.getByRole('textbox', { name: 'Message this session' })

  await box.fill(text)
  await box.press('Enter')

  await expect(page.getByRole('main').getByRole('alert')).toContainText(/262,?144/)
  expect(await box.inputValue()).toBe(text)
  expect(await relaysTo(host, worker)).toEqual([])
})

test('a link to something that is gone says so and offers a way on', async ({ host, page }) => {
  const gone = {
    'session/?id=%3Cgone%3E%2F..': 'This session is not here',
    'session/': 'This session is not here',
    'launch/?id=gone': 'This launch is not here',
    'nowhere/': 'There is no page at this address',
  }
  for (const [path, heading] of Object.entries(gone)) {
    await page.goto(`${host.url}/hive/${path}`)
    await expect(page.getByRole('heading', { name: heading })).toBeVisible()
  }
  await page.getByRole('link', { name: 'Go to the overview' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Overview')
})
