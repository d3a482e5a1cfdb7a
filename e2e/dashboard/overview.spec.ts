import { launch, relay } from '../relays/helpers.ts'
import { eventually, expect, fail, gate, test, together, withUsage } from '../support/index.ts'
import { asks, asksThePerson, region, relaysTo, sessionRow } from './support.ts'

test('says why a coordinator is stuck, and one click leads to what releases it', { tag: '@main' }, async ({
  host,
  page,
}) => {
  const [lead, reviewer, tester] = await host.sessions('Lead', 'Reviewer', 'Tester')
  await page.goto(`${host.url}/hive/`)
  await expect(sessionRow(page, 'Lead')).toContainText('Idle')

  tester.script(asksThePerson('May I drop the test database?'))
  reviewer.script(asks(tester, 'Run the migration tests'))
  await lead.run(asks(reviewer, 'Review the migration'))

  await expect(sessionRow(page, 'Lead')).toContainText('Waits for 1 reply')
  await expect(sessionRow(page, 'Tester')).toContainText(/Needs you.*Run the migration tests/)
  await expect(region(page, 'Needs you')).toContainText('May I drop the test database?')
  const why = region(page, 'Stuck').getByRole('link', { name: /waits for Tester/ })
  await expect(why).toHaveText(/Lead waits for Reviewer, which waits for Tester\. Tester needs you/)

  await why.click()
  await expect(page).toHaveURL(/\/inbox\/\?item=/)
  await expect(page.getByRole('main')).toContainText('May I drop the test database?')
})

test('one click finds the costliest chain, and two stop it', async ({ host, api, page }) => {
  const [lead, worker, thrifty] = await host.sessions('Lead', 'Worker', 'Thrifty')
  const busy = gate()
  lead.script(withUsage(asks(worker, 'Try once more'), { input: 4_000_000, output: 1000 }))
  worker.script(busy.hold('Never said.'))
  const [runaway] = (await api.sendRelays({ to: [lead.id], text: 'Polish it for ever' })).items
  await busy.reached
  await api.sendRelays({ to: [thrifty.id], text: 'A later and cheaper task' })
  await page.goto(`${host.url}/hive/`)
  const chains = region(page, 'Chains')
  const first = chains.getByRole('listitem').first()

  await chains.getByRole('radio', { name: 'Costliest' }).click()
  await expect(first).toContainText(/Polish it for ever.*4M tokens/)

  await first.getByRole('button', { name: 'Stop chain' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Stop chain' }).click()
  await expect(first).toContainText('Stopped')
  expect((await api.getChain(runaway.chainId)).state).toBe('stopped')
  expect(await worker.turnsEnded()).toEqual(['aborted'])
})

test('two clicks hand a failed task to another session', { tag: '@main' }, async ({ host, page }) => {
  const [lead, broken, spare] = await host.sessions('Lead', 'Broken', 'Spare')
  broken.script(fail(400, 'The context is too long'))
  await lead.run(asks(broken, 'Summarise the changelog'))
  await page.goto(`${host.url}/hive/`)
  const failure = region(page, 'Stuck').getByRole('listitem').filter({ hasText: 'Summarise the changelog' })
  await expect(failure).toContainText('The context is too long')

  await failure.getByRole('button', { name: 'Hand over' }).click()
  await page.getByRole('option', { name: 'Spare' }).click()

  await spare.shown('Summarise the changelog')
  await expect(failure).toHaveCount(0)
  await expect(page.getByText('Handed over to Spare')).toBeVisible()
})

test('keeps search and filters in the address, and says so where one is malformed', async ({ host, api, page }) => {
  const [busyOne] = await host.sessions('Say "a OR b*"', '翻译')
  const busy = gate()
  busyOne.script(busy.hold('Done.'))
  await api.sendRelays({ to: [busyOne.id], text: 'Work' })
  await api.sendRelays({ to: [busyOne.id], text: 'More work' })
  await eventually(async () => (await relaysTo(host, busyOne)).some(relay => relay.state === 'working'))
  const rows = region(page, 'Sessions').getByRole('listitem')

  await page.goto(`${host.url}/hive/?status=asleep&sort=TOKENS`)
  await expect(page.getByText('ignored: status=asleep')).toBeVisible()
  await expect(page.getByRole('combobox', { name: 'Sort' })).toHaveValue('tokens')
  await expect(sessionRow(page, '翻译')).toBeVisible()

  await page.getByRole('radio', { name: 'Running' }).click()
  await page.getByRole('searchbox').fill('"A or B*"')
  await expect(page).toHaveURL(url => url.searchParams.get('q') === '"A or B*"')
  await page.reload()
  await expect(rows).toHaveText([/Say "a OR b\*".*Running.*Work.*1 queued/])

  await page.getByRole('searchbox').fill('(nobody')
  await page.getByRole('button', { name: 'Clear the filters' }).click()
  await expect(sessionRow(page, '翻译')).toBeVisible()
})

test('the Hand over dialog keeps its text when its row leaves the list', async ({ host, api, page }) => {
  const broken = await host.session('Broken')
  broken.script(fail(400, 'Out of ideas'))
  const { id } = await launch(host, broken, 'Count the geese')
  await page.goto(`${host.url}/hive/`)
  const failure = region(page, 'Stuck').getByRole('listitem').filter({ hasText: 'Count the geese' })
  await failure.getByRole('button', { name: 'Hand over' }).click()
  const task = page.getByRole('dialog').getByRole('textbox', { name: 'Task' })
  await task.fill('Count them slowly')

  await api.retryRelay(id)
  await expect(failure).toHaveCount(0)
  await expect(task).toHaveValue('Count them slowly')
})

for (const name of ['Stuck', 'Needs you']) {
  test(`the rows of ${name} hold still under the pointer`, async ({ host, page }) => {
    const [early, late] = await host.sessions(`Early ${name}`, `Late ${name}`)
    for (const session of [early, late]) session.script(fail(400, 'Out of ideas'))
    await launch(host, early, 'First task')
    await page.clock.install()
    await page.goto(`${host.url}/hive/`)
    const top = region(page, name).getByRole('listitem').first()
    await expect(top).toContainText(`Early ${name}`)

    // The hold ends with a timer, so the page's time passes only in small steps.
    await page.clock.pauseAt(Date.now() + 60_000)
    await top.hover()
    await launch(host, late, 'Second task')
    await relay(host, late, 'Second task', 'failed')
    for (let step = 0; step < 10; step++) await page.clock.runFor(100)
    await expect(top).toContainText(`Early ${name}`)
    await page.mouse.move(0, 0)
    await expect(top).toContainText(`Late ${name}`)
  })
}

test('a failure leaves Stuck only when it is dealt with itself, and Retry is offered only where it can work', async ({
  host,
  api,
  page,
}) => {
  const [lead, ada, bo] = await host.sessions('Lead', 'Ada', 'Bo')
  for (const worker of [ada, bo]) worker.script(fail(400))
  await lead.run(together(asks(ada, 'Sort the apples'), asks(bo, 'Sort the beans')))
  const beans = await relay(host, bo, 'Sort the beans', 'failed')
  await api.sendRelays({ to: [ada.id], text: 'Sort the crates', after: [beans.id] })
  await page.goto(`${host.url}/hive/`)
  const rows = region(page, 'Stuck').getByRole('listitem').filter({ hasText: 'Sort the' })
  const button = (task: string, name: string) => rows.filter({ hasText: task }).getByRole('button', { name })

  await button('apples', 'Hand over').click()
  await page.getByRole('option', { name: 'Bo' }).click()
  await relay(host, bo, 'Sort the apples', 'replied')
  await expect(rows).toHaveText([/crates.*Retry that one first\.$/, /beans/])
  await page.reload()
  await expect(rows).toHaveText([/crates/, /beans/])

  await api.archiveSession(bo.id)
  await expect(button('beans', 'Retry')).toBeHidden()
  await button('beans', 'Hand over').press('Enter')
  await page.getByRole('option', { name: 'Ada' }).click()
  await button('crates', 'Retry').press('Enter')
  await expect(rows).toHaveCount(0)
  await expect(page.locator('main :focus')).toBeVisible()
})
