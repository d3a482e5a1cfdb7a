import { jsonOf, runCommand } from '../cli/support.ts'
import { loaded, region, seriousViolations } from '../dashboard/support.ts'
import { launch, onlyHold, relay } from '../relays/helpers.ts'
import { call, expect, fail, test, withUsage } from '../support/index.ts'
import { A_QUARTER, PRICES } from './support.ts'

test.use({ hostOptions: { config: { prices: PRICES } } })

const aStep = withUsage(call('list_sessions'), A_QUARTER)

test('the report tells what was done, what failed, what waits and what it cost', async ({ host, api, page }) => {
  const since = String(Date.now())
  const [writer, tester, spender] = await host.sessions('Writer', 'Tester', 'Spender')
  writer.script(fail(400, 'A passing fault'), withUsage('The notes are written', A_QUARTER))
  tester.script(fail(400, 'Context too odd'))
  spender.script(aStep, aStep)
  await launch(host, writer, 'Write the notes')
  await api.retryRelay((await relay(host, writer, 'Write', 'failed')).id)
  await launch(host, tester, 'Run the tests')
  expect((await runCommand(host, ['send', spender.id, 'Look around', '--budget', '$0.40'])).code).toBe(0)
  await relay(host, writer, 'Write', 'replied')
  await relay(host, tester, 'Run', 'failed')
  const hold = await onlyHold(host, spender)

  const { stdout } = await runCommand(host, ['report', '--since', since])
  expect(stdout).toContain('1 done, 1 failed, 1 still open, 1 waiting for you. Cost: $0.75.')
  expect(stdout).toMatch(/Waiting for you\n.*spent its budget.*Failed\n.*too odd.*Done\n.*notes are written/s)
  expect((await jsonOf(host, ['report', '--since', since, '--by', 'session'])).usage.items).toMatchObject([
    { title: 'Spender', cost: 0.5 },
    { title: 'Writer', cost: 0.25 },
  ])
  for (const args of [
    ['report', '--since', 'soon'],
    ['send', writer.id, 'No', '--budget', '-1'],
  ]) {
    expect(await runCommand(host, args)).toMatchObject({ code: 2, stderr: expect.stringContaining('such as') })
  }

  await page.goto(`${host.url}/hive/report/?since=${since}`)
  await loaded(page)
  await expect(region(page, 'Failed')).toContainText('Context too odd')
  await expect(region(page, 'Done')).toContainText(/The notes are written.*Replied, not checked/)
  await expect(region(page, 'Waiting for you')).toContainText('A chain spent its budget')
  await expect(page.getByRole('figure', { name: 'By model' })).toContainText('deepseek-v4-flash$0.75')
  await expect(page.getByRole('figure', { name: 'By session' })).toContainText('Spender$0.50Writer$0.25')
  await expect(page.getByRole('figure', { name: 'By day' }).getByRole('listitem').last()).toContainText('$')
  expect(await seriousViolations(page)).toEqual([])
  await api.answerItem(hold.id, { decision: 'deny' })
  await expect(region(page, 'Cancelled')).toContainText('Look around')
})

test('the launcher takes a budget, and an outage shows as one banner', async ({ host, model, page }) => {
  const worker = await host.session('Worker')
  model.otherwise(fail(503, 'The provider is down'))
  await page.goto(`${host.url}/hive/launch/?to=${worker.id}`)
  await page.getByRole('textbox', { name: 'Task', exact: true }).fill('Look around')
  const budget = page.getByLabel('Budget in USD')
  await budget.fill('-1')
  await budget.press('ControlOrMeta+Enter')
  await expect(page.getByText('Give the budget as a number above 0')).toBeVisible()
  await budget.fill('０，４０')
  await budget.press('ControlOrMeta+Enter')

  const banner = page.getByRole('status').filter({ hasText: 'The provider is down' })
  await expect(banner).toContainText('One task waits')
  model.otherwise(withUsage('Seen', A_QUARTER))
  await expect(banner).toBeHidden()
  await expect(page.getByText('$0.25 of $0.40')).toBeVisible()
})
