import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runCommand, startCommand } from '../cli/support.ts'
import { region, seriousViolations } from '../dashboard/support.ts'
import { expect, fail, gate, test } from '../support/index.ts'
import { repository, shell } from '../worktrees/support.ts'

test.use({ hostOptions: { config: { maxChecks: 4 } } })

/** It fails on a file named `bad`. Beside one named `slow`, it waits until `go` exists. */
const testScript = (go: string) => `printf '\\033[32mok\\033[0m <b>first</b>\\n'
[ -e bad ] && { printf '\\033[31mnot ok\\033[0m\\n'; exit 1; }
[ -e slow ] && until [ -e '${go}' ]; do sleep 0.2; done
exit 0
`

const WORK = {
  'Add a greeting': 'echo hello > greeting.txt',
  'Add a slow feature': 'echo 1 > bad',
  'Think it over': 'true',
}

test('from init to a merged branch, the page and the command say where each task is', async ({ host, model, page }) => {
  const folder = host.workspace('room')
  const go = join(folder, '.git/go')
  const repo = repository(folder, { 'package.json': '{"scripts":{"test":"sh test.sh"}}', 'test.sh': testScript(go) })
  const plan = join(folder, 'plan.yaml')
  const inProject = { cwd: folder, env: { PATH: process.env.PATH } }
  model.otherwise(({ input }) => {
    if (!input) return 'It is done.'
    if (input.includes('attempt 2')) return shell('mv bad slow')
    return shell(Object.entries(WORK).find(([text]) => input.includes(text))[1])
  })

  expect(await runCommand(host, ['init'], inProject)).toMatchObject({ code: 0, stdout: 'plan.yaml\n' })
  const first = readFileSync(plan, 'utf8')
  expect(first).toMatch(/setup: npm install.*check: npm test.*protect: \[package.json, test\.\*\]/s)
  const tasks = Object.keys(WORK).map(text => `  - ${text}\n`)
  const mine = first.replace(/ +setup:.*\n/, '').replace('npm test', 'sh test.sh')
  writeFileSync(plan, mine.replace(/ {2}- .*\n$/, tasks.join('')))
  expect(await runCommand(host, ['init'], inProject)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists'),
  })

  const run = startCommand(host, ['run', plan, '--wait'])
  for (const line of ['0 of 3 ended', 'working', 'add-a-slow-feature: checking', 'attempt 1 goes back'])
    await run.printed(line)
  await run.printed('add-a-slow-feature: checking (sh test.sh, attempt 2 of 3)')
  await page.goto(`${host.url}/hive/plans/`)
  await region(page, 'Plans that have run').getByRole('link').first().click()
  const task = (text: string) => region(page, 'Tasks').getByRole('listitem').filter({ hasText: text }).first()
  await expect(task('Add a slow feature')).toContainText(/Checking.*Attempt 2 of 3/)
  const output = region(page, 'Checks').getByRole('region', { name: 'Output' }).first()
  await expect(output).toContainText('ok <b>first</b>')
  await expect(output.getByText('ok', { exact: true })).toHaveCSS('color', 'rgb(17, 112, 62)')
  expect(await seriousViolations(page)).toEqual([])

  writeFileSync(go, '')
  const { code, stdout, stderr } = await run.ended
  expect([code, stderr]).toEqual([0, expect.stringContaining('attempt 1 goes back to its worker')])
  expect(stdout).toMatch(/think-it-over .*: no changes/)
  await expect(task('Add a slow feature')).toContainText('Verified, landed')
  await expect(task('Think it over')).toContainText('No changes')
  await task('Add a slow feature').getByRole('button', { name: 'Add a slow feature' }).click()
  await expect(region(page, 'Checks and attempts')).toContainText(/Attempt 1 of 3.*Exit 1.*Attempt 2 of 3.*Passed/)
  expect(await seriousViolations(page)).toEqual([])
  const report = (await runCommand(host, ['report', '--by', 'pool'])).stdout
  expect(report).toMatch(/Of those done: 2 verified.*; 1 no changes.*\/add-a-greeting.*POOL.*\n +room/s)

  const changes = region(page, 'Changes on the branch')
  await expect(changes).toContainText('greeting.txt')
  await task('Add a greeting').getByRole('button', { name: 'Drop from the branch' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Drop' }).click()
  await expect(task('Add a greeting')).toContainText('Dropped')
  await expect(changes).not.toContainText('greeting.txt')
  await page.getByRole('button', { name: 'Text for a pull request' }).click()
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/`add-a-greeting`.*dropped/)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Merge into main' }).click()
  await expect(task('Add a slow feature')).toContainText('Merged')
  expect(repo.git('ls-tree', '--name-only', 'main').split('\n')).toEqual(['package.json', 'slow', 'test.sh'])
})

const planOf = (name: string, ...tasks: string[]) =>
  `name: ${name}\ninto: hive/${name}\npools:\n  ${name}: { cwd: ., size: 2, worktree: true, check: 'true' }\ntasks: [${tasks}]\n`

test('a merge in the middle of a run says that more may land', async ({ host, model, page }) => {
  const { folder } = repository(host.workspace('early'), { 'plan.yaml': planOf('early', 'Quick one', 'Slow one') })
  const cli = (...args: string[]) => runCommand(host, args, { cwd: folder })
  const slow = gate()
  model.otherwise(({ input }) => {
    if (!input) return 'It is done.'
    return input.includes('Slow one') ? slow.hold(shell('echo 2 > slow.txt')) : shell('echo 1 > quick.txt')
  })
  const run = startCommand(host, ['run', join(folder, 'plan.yaml'), '--wait'])
  await run.printed('1 of 2 ended')

  const open = '1 task has not ended, so more work may land.'
  expect((await cli('report', '--plan', 'early')).stderr).toContain(`${open} To read what is on hive/early so far`)
  expect((await cli('merge', '--plan', 'early')).stderr).toContain(`${open} Merge again for that.`)

  slow.open()
  await run.ended
  await page.goto(`${host.url}/hive/plans/?name=early`)
  await expect(region(page, 'Branch')).toContainText('1 task landed')
  expect((await cli('merge', '--plan', 'early')).stderr).toMatch(/^Merged 1 task .* at \w+\.\n$/)
})

test('a refused key is named as the cause, and not as a model that will be back', async ({ bootHost, page }) => {
  const host = await bootHost({})
  const { folder } = repository(host.workspace('keyless'), { 'plan.yaml': planOf('keyless', 'Anything') })
  host.model.otherwise(fail(401, 'Your key is wrong'))
  const run = startCommand(host, ['run', join(folder, 'plan.yaml'), '--wait'])
  await run.printed('It waits for you')

  const { stdout } = await runCommand(host, ['report', '--plan', 'keyless'])
  expect(stdout).toMatch(/parked +The model's provider refuses the key, or the quota is spent$/m)
  await page.goto(`${host.url}/hive/plans/?name=keyless`)
  await expect(page.getByText('One task waits until you correct the key')).toBeVisible()
  await expect(region(page, 'Tasks').getByText(/^The provider refuses the key/)).toBeVisible()

  host.model.otherwise('It is done.')
  await host.restart()
  expect((await run.ended).code).toBe(0)
})

test('the forms of a pool and of a launch say how work is checked', async ({ host, api, page }) => {
  const { folder } = repository(host.workspace('forms'))
  const judge = await host.session('Judge')
  await api.createPool({ name: 'formed', cwd: folder, size: 1, worktree: true })
  await page.goto(`${host.url}/hive/pools/`)
  await page.getByRole('article', { name: 'formed' }).getByRole('button', { name: 'Edit' }).click()
  await page.getByLabel('Setup command').fill('echo ready')
  await page.getByLabel('Check command').fill(' test -e a.txt ')
  await page.getByLabel('Protected files').fill('a.txt\n\n test/** ')
  await page.getByRole('combobox', { name: 'Reviewer' }).selectOption('Judge')
  await page.getByLabel('Refuse approvals').check()
  await page.getByLabel('Attempts').fill('２')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await api.getPool('formed')).toMatchObject({
    setup: 'echo ready',
    check: 'test -e a.txt',
    protect: ['a.txt', 'test/**'],
    reviewer: judge.id,
    approvals: 'deny',
    attempts: 2,
  })

  await page.goto(`${host.url}/hive/launch/?to=${judge.id}`)
  await page.getByRole('textbox', { name: 'Task', exact: true }).fill('Look around')
  await page.getByRole('button', { name: 'Check the work' }).click()
  await page.getByLabel('Check command').fill('true')
  await page.getByLabel('Check command').press('ControlOrMeta+Enter')
  await expect(page.getByRole('article', { name: 'Judge' })).toContainText('Verified')
})
