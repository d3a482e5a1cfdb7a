import { region, seriousViolations, sessionUrl } from '../dashboard/support.ts'
import { expect, fail, gate, test, withUsage } from '../support/index.ts'
import { A_QUARTER, PRICES } from './support.ts'

test.use({ hostOptions: { config: { prices: PRICES } } })

const PLAN = `\uFEFFname: 每晚/nightly
budget: 5
pools:
  fixers: { cwd: ., size: 2 }
tasks:
  - { id: api, to: "pool:fixers", text: Fix the <b>API</b> tests }
  - { id: review, to: Reviewer, after: api, text: Review the fix }
`.replaceAll('\n', '\r\n')

test('a person opens a plan file, mends it, watches it run and runs the rest', async ({ host, api, model, page }) => {
  const reviewer = await host.session('Reviewer')
  const busy = gate()
  model.otherwise(busy.hold(withUsage('The tests pass.', A_QUARTER)))
  reviewer.script(fail(400, 'Too long'), 'Approved.')
  const open = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'plan.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) })
  const task = (id: string) =>
    region(page, 'Tasks')
      .getByRole('listitem')
      .filter({ has: page.getByRole('button', { name: new RegExp(`^${id} `) }) })

  await page.goto(`${host.url}/hive/plans/`)
  await page.getByRole('button', { name: 'Open a plan file' }).waitFor()
  await open(PLAN.replace('after: api', 'after: apis'))
  const refusal = page.getByRole('alert').filter({ hasText: 'The plan is refused' })
  await expect(refusal).toContainText(/Line 4 .*Give the file's folder.*Line 7 No task has the id "apis"/)

  await page.getByLabel('The folder of the file').fill(host.workspace())
  await open(PLAN)
  await expect(page.getByText('每晚/nightly would start 2 of 2 tasks.')).toBeVisible()
  expect((await api.listPlans()).items).toEqual([])
  expect(await seriousViolations(page)).toEqual([])

  await page.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(task('api')).toContainText(/Working.*Fix the/)
  await expect(task('review')).toContainText('Queued')
  busy.open()
  await expect(task('api')).toContainText(/The tests pass.*\$0\.25/)
  await expect(task('review')).toContainText('Too long')
  await expect(page.getByText('$0.25 of $5.00')).toBeVisible()
  expect(await seriousViolations(page)).toEqual([])

  await page.getByRole('button', { name: 'Run the rest' }).click()
  await expect(task('review')).toContainText('Approved.')
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Plans' }).click()
  await expect(region(page, 'Plans that have run')).toContainText(/每晚\/nightly.*2 of 2 replied/)
  expect(model.requests().filter(({ input }) => input.includes('Fix the') && !input.includes('Review'))).toHaveLength(1)
})

test('archiving a session asks first, and fails the task that it owes', async ({ host, api, page }) => {
  const worker = await host.session('Worker')
  const busy = gate()
  worker.script(busy.hold('Never'))
  const { items } = await api.sendRelays({ to: [worker.id], text: 'Task', as: 'nightly.sh' })
  await busy.reached
  await page.goto(sessionUrl(host, worker))
  await expect(page.getByText('nightly.sh').first()).toBeVisible()
  await page.getByRole('button', { name: 'Archive' }).click()
  await expect(page.getByRole('dialog')).toContainText('The tasks that it still owes fail')
  await page.getByRole('dialog').getByRole('button', { name: 'Archive' }).click()
  await expect(page).toHaveURL(`${host.url}/hive/`)
  await expect.poll(async () => (await api.getRelay(items[0].id)).error?.code).toBe('TARGET_UNAVAILABLE')
})
