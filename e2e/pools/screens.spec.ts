import { jsonOf, runCommand } from '../cli/support.ts'
import { seriousViolations } from '../dashboard/support.ts'
import { expect, gate, test } from '../support/index.ts'

test('a person makes a pool, gives it a list, resizes it, adds a review after it, and removes it', async ({
  host,
  page,
}) => {
  const reviewer = await host.session('Reviewer')
  const slow = gate()
  reviewer.always('Looks good')
  host.model.otherwise(({ input }) => slow.hold(`Fixed ${/Bug \d/.exec(input)}`))
  await page.goto(`${host.url}/hive/pools/`)
  await page.getByRole('button', { name: 'New pool' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name', { exact: true }).fill('修理工')
  await dialog.getByLabel('At once').fill('0')
  await dialog.getByRole('button', { name: 'Create' }).click()
  await expect(dialog.getByRole('alert')).toContainText('from 1 to 100')
  await dialog.getByLabel('At once').fill('１')
  await dialog.getByLabel('Folder').fill(`${reviewer.cwd}/none`)
  await dialog.getByRole('button', { name: 'Create' }).click()
  await expect(dialog.getByRole('alert')).toContainText('There is no folder')
  await dialog.getByLabel('Folder').fill(reviewer.cwd)
  await dialog.getByRole('button', { name: 'Create' }).click()

  const card = page.getByRole('article', { name: '修理工' })
  await card.getByRole('link', { name: 'New task' }).click()
  await page.getByRole('radio', { name: 'One per line' }).check()
  await page.getByRole('textbox', { name: 'Task' }).fill('Bug 1\n\n Bug 2\nBug 3\nBug 4\n')
  await page.getByRole('button', { name: 'Send 4 tasks' }).click()
  await page.getByRole('button', { name: 'Add a task after' }).click()
  await page.getByRole('button', { name: 'After 4 tasks' }).click()
  await dialog.getByRole('option', { name: 'Bug 4' }).click()
  await dialog.getByRole('button', { name: 'Done' }).click()
  await page.getByRole('option', { name: 'Reviewer' }).click()
  await page.getByRole('textbox', { name: 'Task' }).fill('Review')
  await page.getByRole('button', { name: 'Send to 1 session' }).click()
  await expect(page.getByRole('article', { name: 'Reviewer' })).toContainText('Queued')
  await expect(page.getByRole('link', { name: /Bug \d$/ })).toHaveCount(3)

  await page.getByRole('navigation').getByRole('link', { name: 'Pools' }).click()
  await expect(card).toContainText('1 at work · 3 queued')
  await card.getByRole('button', { name: 'More at once' }).dblclick()
  await expect(card).toContainText('3 at work · 1 queued')
  expect(await seriousViolations(page)).toEqual([])
  await card.getByRole('button', { name: 'Remove' }).click()
  await expect(dialog).toContainText('Its queued task still runs')
  await dialog.getByRole('button', { name: 'Remove' }).click()
  await expect(page.getByRole('heading', { name: 'No pools yet' })).toBeVisible()
  slow.open()
  const { input } = await reviewer.shown('Review')
  expect(input.match(/Fixed Bug \d/g).sort()).toEqual(['Fixed Bug 1', 'Fixed Bug 2', 'Fixed Bug 3'])
  await expect.poll(async () => (await host.api.listRelays({ state: 'open' })).items).toEqual([])
})

test('the command makes, changes and removes pools, and orders tasks', async ({ host }) => {
  const [ada, bo] = await host.sessions('Ada', 'Bo')
  const run = (...args) => runCommand(host, args)
  ada.always('From Ada')
  bo.always(({ input }) => `Bo read: ${/From Ada/.exec(input)}`)
  expect(await run('pool', 'add', 'crew', '-m', 'Ada', '--size', '2')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--size'),
  })
  expect((await run('pool', 'add', 'crew', '--member', ' ada ')).stdout).toMatch(/pool:crew +1 +0 +0 +Ada/)
  const { items } = await jsonOf(host, ['send', 'pool:Crew', 'First'])
  const after = ` ${items[0].id.toUpperCase()} `
  expect((await run('send', 'Bo', 'Second', '--after', after, '--wait')).stdout).toBe('Bo read: From Ada\n')

  await run('pool', 'set', 'pool:crew', '--size', '3', '--cwd', ada.cwd)
  expect((await jsonOf(host, ['pool'])).items).toMatchObject([{ members: [], size: 3, cwd: ada.cwd, worktree: false }])
  expect((await run('pool', 'remove', 'crew')).code).toBe(0)
  expect(await run('send', 'pool:crew', 'Late')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no pool "crew"'),
  })
})
