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
      .filter({ has: page.getByRole('button', { name: new RegExp(`(tests|fix) ${id}`) }) })

  await page.goto(`${host.url}/hive/plans/`)
  await page.getByRole('button', { name: 'Open a plan file' }).waitFor()
  await open(PLAN.replace('after: api', 'after: apis'))
  const refusal = page.getByRole('alert').filter({ hasText: 'The plan is refused' })
  await expect(refusal).toContainText(/Line 4 .*Give the file's folder.*Line 7 No task has the id "apis"/)

  const folder = page.getByLabel('The folder of the file')
  await folder.fill('/where/the/first/file/lay')
  await open(PLAN)
  await expect(folder).toHaveValue('')
  await folder.fill(host.workspace())
  await page.getByRole('button', { name: 'Check', exact: true }).click()
  await expect(page.getByText(`The pool “fixers” works in ${host.workspace()}`)).toBeVisible()
  await expect(page.getByText('每晚/nightly would start 2 of 2 tasks.')).toBeVisible()
  expect((await api.listPlans()).items).toEqual([])
  expect(await seriousViolations(page)).toEqual([])

  await page.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(task('api')).toContainText(/Working.*Fix the/)
  await expect(task('review')).toContainText('Queued')

  await page.getByRole('link', { name: 'Edit' }).click()
  const text = page.getByRole('textbox', { name: 'Plan', exact: true })
  await text.fill((await text.inputValue()).replace('budget: 5', 'budget: 6').replace('size: 2', 'size: 3'))
  await page.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText(/size: 2 → 3.*from \$5\.00 to \$6\.00/)
  expect((await api.getPool('fixers')).size).toBe(2)
  await page.getByRole('dialog').getByRole('button', { name: 'Run' }).click()
  await expect(task('api')).toContainText('Working')
  busy.open()
  await expect(task('api')).toContainText(/Replied, not checked.*The tests pass.*\$0\.25/)
  await expect(task('review')).toContainText('Too long')
  await expect(page.getByText('$0.25 of $6.00')).toBeVisible()
  expect(await seriousViolations(page)).toEqual([])

  await page.getByRole('button', { name: 'Run the rest' }).click()
  await expect(task('review')).toContainText('Approved.')
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Plans' }).click()
  await expect(region(page, 'Plans that have run')).toContainText(/每晚\/nightly.*2 of 2 tasks ended/)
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
