import { needsApproval } from '../inbox/support.ts'
import { inDsh, YES_OR_NO } from '../pages/helpers.ts'
import { ask, launch, numbered, onlyHold, relay } from '../relays/helpers.ts'
import { call, eventually, expect, fail, gate, test, together, withUsage } from '../support/index.ts'
import { asksThePerson, openItemOf, region, sessionRow, sessionUrl } from './support.ts'

test.use({ hostOptions: { config: { stallMs: 1500 } } })

test('a hung session is stuck on every screen, opened or dismissed, until it speaks', async ({ host, api, page }) => {
  const hung = await host.session('Hung')
  const silence = gate()
  hung.script(silence.hold('Back again.'))
  await page.goto(`${host.url}/hive/`)
  const { chainId } = await launch(host, hung, 'Count the geese')
  const why = 'Hung has gone silent'
  await expect(sessionRow(page, 'Hung')).toContainText('Stuck')

  await region(page, 'Stuck').getByRole('link', { name: why }).click()
  await expect(page.getByRole('alert').filter({ hasText: why })).toBeVisible()
  await api.markSeen(hung.id)
  await api.dismissItems([(await openItemOf(host, hung, 'attention')).id])
  expect(await api.getSession(hung.id)).toMatchObject({ stuck: true, paused: false })

  await page.goto(`${host.url}/hive/graph/?chain=${chainId}&session=user`)
  await expect(region(page, 'Selection')).toContainText(`You wait for Hung. ${why}`)
  await expect(page.getByRole('button', { name: /^Hung Stuck/ })).toBeVisible()

  silence.open()
  await expect(page.getByRole('button', { name: /^Hung Idle/ })).toBeVisible()
  await hung.archive()
  await expect(page.getByRole('button', { name: /^Hung Archived/ })).toBeVisible()
  await page.goto(sessionUrl(host, hung))
  await expect(page.getByText('This session is archived')).toBeVisible()
})

test('what is typed to a stopped session corrects its task, as in DSH', async ({ host, page }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const busy = gate()
  worker.script(busy.hold('Never said.'), 'There are 12 ducks.')
  await lead.run(ask(worker, 'Count the geese'))
  await busy.reached
  await page.goto(sessionUrl(host, worker))
  await page.getByRole('button', { name: 'Stop', exact: true }).click()
  await expect(page.getByText('Worker is paused until you decide')).toBeVisible()
  await expect(page.getByText('Paused', { exact: true })).toBeVisible()
  await launch(host, worker, 'Another task')
  await expect(page.getByText('1 message waits to be read')).toBeVisible()

  await page.getByRole('textbox', { name: 'Message this session' }).fill('Count the ducks instead')
  await page.keyboard.press('Enter')
  await lead.shown('There are 12 ducks.')
  expect(worker.inputs[1]).toContain('Count the ducks instead')
  await relay(host, worker, 'Another task', 'replied')
  await expect(page.getByText('Paused', { exact: true })).toBeHidden()
})

test("a task behind a worker that waits for you names that wait, and not its lead's other question", async ({
  host,
  page,
}) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  await worker.script(needsApproval()).prompt()
  const approval = await openItemOf(host, worker, 'approval')
  await lead.run(ask(worker, 'Count the geese'))
  await lead.script(asksThePerson('Tea or coffee?')).prompt()
  await openItemOf(host, lead, 'question')

  await page.goto(`${host.url}/hive/chain/?id=${(await relay(host, worker, 'Count', 'queued')).chainId}`)
  const why = page.getByRole('status').filter({ hasText: 'Lead waits for Worker' })
  await expect(why).toContainText('Worker needs you: “Run write?”')
  await why.getByRole('link', { name: 'Answer' }).click()
  await expect(page).toHaveURL(url => url.searchParams.get('item') === approval.id)
})

test('every relay of a hold can be read, its buttons say what they grant, and its record stays', async ({
  host,
  page,
}) => {
  const lead = await host.session('Lead')
  const cwd = host.workspace('docs')
  const writers = await Promise.all(numbered('Writer', 5).map(title => host.session(title, { cwd })))
  const deployer = await host.session('Deployer', { cwd: host.workspace('production') })
  const danger = 'Tidy up a little, as we said last week, and then drop the orders table'
  await lead.run(together(...writers.map(writer => ask(writer, 'Fix a typo')), ask(deployer, danger)))
  await page.goto(`${host.url}/hive/inbox/?item=${(await onlyHold(host, lead)).id}`)
  const pane = page.getByRole('article')
  await expect(pane.getByRole('group')).toHaveCount(6)
  await expect(pane.getByRole('group').first()).toContainText(danger)
  await expect(pane.getByRole('button', { name: 'Deny all 6' })).toBeEnabled()
  const address = page.url()
  await pane.getByRole('button', { name: 'Always for these 2 pairs' }).click()
  await deployer.shown(danger)

  await page.goto(address)
  await expect(pane.getByRole('group')).toHaveCount(6)
  await pane.getByRole('link', { name: 'Revoke' }).click()
  await expect(page.getByRole('button', { name: 'Revoke' })).toHaveCount(2)
})

test('in a wide launch the failed and the hung come first, and are counted', async ({ host, api, page }) => {
  const workers = await host.sessions(...numbered('Worker', 26))
  workers[24].script(fail(400, 'Out of ideas'))
  workers[25].script(gate().hold('Never said.'))
  const { items } = await api.sendRelays({ to: workers.map(worker => worker.id), text: 'Count the geese' })
  await page.goto(`${host.url}/hive/launch/?id=${items[0].chainId}`)
  await expect(page.getByRole('status').filter({ hasText: 'finished' })).toHaveText(/Stuck 1.*Failed 1.*25 of 26/)
  await expect(page.getByRole('article').nth(0)).toContainText('Worker 26 has gone silent')
  await expect(page.getByRole('article').nth(1)).toContainText('Out of ideas')
})

test("a chain's rows add up to its tokens, sort by them, and show them on a phone", async ({ host, page }) => {
  const [lead, small, large] = await host.sessions('Lead', 'Small', 'Large')
  const spending = (input: number, step) => withUsage(step, { input, output: 0 })
  small.script(spending(200_000, 'Done.'))
  large.script(spending(500_000, 'Done.'))
  await lead.run(spending(1_000_000, together(ask(small, 'A little'), ask(large, 'A lot'))))
  await relay(host, large, 'A lot', 'replied')
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto(`${host.url}/hive/chain/?id=${(await relay(host, small, 'A little', 'replied')).chainId}`)
  const rows = page.getByRole('list', { name: 'Relays' }).getByRole('listitem')
  await expect(rows).toHaveText([/Lead Its own turns.*1M/, /Small.*200K/, /Large.*500K/])
  await expect(page.getByText('Total of these rows').locator('..')).toContainText('1.7M')
  await page.getByRole('radio', { name: 'Costliest' }).click()
  await expect(rows).toHaveText([/Lead/, /Large/, /Small/])
  await expect(page.getByText('500K')).toBeVisible()

  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Export as Markdown' }).click()
  expect((await download).suggestedFilename()).toMatch(/^A-little-c-\w+\.md$/)
})

test('an allowance from the launcher parks running work, and its hold gives the true figure', async ({
  host,
  page,
}) => {
  const worker = await host.session('Worker')
  worker.script(withUsage(call('list_sessions', {}), { input: 61_000, output: 0 }), 'All counted.')
  await page.goto(`${host.url}/hive/launch/?to=${worker.id}`)
  await page.getByRole('textbox', { name: 'Task' }).fill('Count the geese')
  await page.getByRole('textbox', { name: 'Token allowance' }).fill('50k')
  await page.getByRole('button', { name: 'Send to 1 session' }).click()
  const card = page.getByRole('article', { name: 'Worker' })
  await expect(card).toContainText(/Parked.*The work of Worker is parked until you decide/)
  await card.getByRole('link', { name: 'Answer' }).click()
  await expect(page.getByText('61,000 tokens of the 50,000 allowed. Its running work is parked')).toBeVisible()
  await page.getByRole('button', { name: 'Continue' }).click()
  await relay(host, worker, 'Count', 'replied')

  await page.goto(`${host.url}/hive/launch/`)
  await page.getByRole('button', { name: 'Edit as new' }).first().click()
  await expect(page.getByRole('textbox', { name: 'Token allowance' })).toHaveValue('50000')
})

test('a task that its worker gave up offers Retry, links to its page, and has a card in DSH', async ({
  host,
  page,
}) => {
  const worker = await host.session('Worker')
  worker.script(
    call('render', { title: 'The flock', html: '<p>No geese here</p>' }),
    call('reply', { status: 'failed', text: 'The geese flew off.' }),
  )
  await launch(host, worker, 'Count the geese')
  await page.goto(`${host.url}/hive/inbox/?item=${(await openItemOf(host, worker, 'result')).id}`)
  const pane = page.getByRole('article')
  await expect(pane).toContainText('It could not do the task: The geese flew off.')
  await expect(pane.getByRole('link', { name: 'Page: The flock' })).toBeVisible()
  await pane.getByRole('button', { name: 'Retry' }).click()
  await relay(host, worker, 'Count', 'replied')

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('always')
  await page.getByRole('option', { name: 'Always allowed' }).click()
  await expect(page).toHaveURL(/view=grants/)

  await page.goto(inDsh(host, worker))
  await expect(region(page, 'Reply to you')).toContainText(/Could not do it.*The geese flew off\./)
})

test('an item quotes no earlier turn, and a restart adds none beside an open page', async ({ bootHost }) => {
  const host = await bootHost({})
  const [failing, asker, cut] = await host.sessions('Failing', 'Asker', 'Cut')
  await failing.run('Said long ago.')
  await failing.run(fail(400, 'Out of ideas'))
  const itemsOf = async session => (await host.api.listInbox({ session: session.id })).items
  const failure = await eventually(async () => (await itemsOf(failing)).find(item => item.detail.reason === 'failed'))
  expect(failure.excerpt).toBe('')

  await cut.script(gate().hold('Never said.')).prompt()
  await asker.script(call('render', { title: 'Ship?', html: YES_OR_NO })).prompt()
  await openItemOf(host, asker, 'page')
  await host.restart('SIGKILL')
  await openItemOf(host, cut, 'attention')
  expect((await itemsOf(asker)).map(item => item.kind)).toEqual(['page'])
})
