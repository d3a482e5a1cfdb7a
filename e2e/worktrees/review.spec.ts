import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { runCommand } from '../cli/support.ts'
import { openInbox } from '../inbox/support.ts'
import { call, expect, gate, test } from '../support/index.ts'
import { ended, repository, shell, task, worker } from './support.ts'

test(
  'four workers edit one repository at once, and a person merges all, one after a conflict',
  { tag: '@main' },
  async ({ bootHost, page }, info) => {
    // DSH's sandbox lets a worker write anywhere in the temporary folder, so these are elsewhere.
    const host = await bootHost({ config: { worktreeRoot: info.outputPath('worktrees') } })
    const repo = repository(info.outputPath('project'), { 'tide.ts': "export const unit = 'm'\n", 'notes.txt': '' })
    repo.write({ 'notes.txt': 'Not committed yet\n' })
    const edits = {
      Feet: 'echo "export const unit = \'ft\'" > tide.ts',
      Docs: 'echo "# 潮汐" > "说 明.md"',
      Logo: "printf '\\0\\1' > logo.png; seq 1000 > heights.csv",
      Frozen: 'echo "export const unit = \'m\' as const" > tide.ts; git add -A',
    }
    const workers = await Promise.all(Object.keys(edits).map(title => worker(host, repo.folder, title)))
    const frozen = workers[3]
    const gates = workers.map(() => gate())
    workers.forEach((each, at) => void each.script(shell(edits[each.title]), gates[at].hold(`${each.title} is done.`)))
    const { items } = await host.api.sendRelays({ to: workers.map(({ id }) => id), text: 'Do your part' })
    await Promise.all(gates.map(each => each.reached))
    if (!repo.folder.startsWith(tmpdir())) expect((await frozen.result('bash')).text).toContain('index.lock')
    for (const each of gates) each.open()
    const relays = await Promise.all(items.map(({ id }) => ended(host, id)))
    expect(relays[0].changes).toMatchObject({
      branch: 'hive/feet',
      files: [{ path: 'tide.ts', additions: 1, deletions: 1 }],
    })
    expect(repo.git('status', '--porcelain')).toBe(' M notes.txt')

    const { pane, rows, row, button, reading } = await openInbox(page, host, '?kind=review')
    async function open(title: string, action: string) {
      await row(title).last().getByRole('link').click()
      await reading(title, action)
    }
    async function merge(title: string, shows: string) {
      await open(title, 'Merge')
      await expect(pane).toContainText(shows)
      await button('Merge').click()
      await expect.poll(() => repo.git('log', '-1', '--format=%b')).toContain(`Session: ${title}`)
    }
    await expect(rows).toHaveCount(4)
    await open('Logo', 'Merge')
    await expect(pane.getByRole('region', { name: 'logo.png' })).toContainText('A binary file')
    await expect(pane).not.toContainText('999')
    await button('Show').click()
    await merge('Logo', '999')
    await merge('Docs', '# 潮汐')
    await open('Feet', 'Merge')
    await expect(pane.locator('.diff-code-insert .keyword')).toHaveText(['export', 'const'])
    await merge('Feet', "unit = 'ft'")

    await expect(row('Frozen')).toContainText('Conflict')
    await open('Frozen', 'Send back')
    await expect(pane).toContainText('This conflicts with main in tide.ts')
    await expect(button('Merge')).toBeDisabled()
    frozen.script(
      call('read', { file_path: 'tide.ts' }),
      call('write', { file_path: 'tide.ts', content: "export const unit = 'ft' as const\n" }),
      'Resolved.',
    )
    await button('Send back').click()
    await page.getByRole('dialog').getByRole('textbox').fill('Keep both')
    await page.getByRole('dialog').getByRole('button', { name: 'Send back' }).click()
    expect((await frozen.shown('Keep both')).input).toContain('conflict markers in tide.ts')
    expect((await frozen.result('read')).text).toContain('<<<<<<<')
    await row('Resolved.').getByRole('link').click()
    await expect(pane).toContainText("'ft' as const")
    await button('Merge').click()

    await expect.poll(() => repo.read('tide.ts')).toBe("export const unit = 'ft' as const\n")
    await expect.poll(async () => (await host.api.listInbox()).items).toEqual([])
    expect([repo.read('说 明.md'), repo.read('logo.png')]).toEqual(['# 潮汐\n', '\0\x01'])
    for (const { id } of workers) await host.api.archiveSession(id)
    await expect.poll(repo.leftovers).toEqual([])
    expect(workers.filter(({ cwd }) => existsSync(cwd))).toEqual([])
    expect(repo.git('status', '--porcelain')).toBe(' M notes.txt')
  },
)

test('the launcher warns of a shared checkout, and offers worktrees', async ({ host, api, page }) => {
  const repo = repository(host.workspace(), { 'web/a.txt': 'a\n' })
  await host.session('Server', { cwd: repo.folder })
  await host.session('Client', { cwd: `${repo.folder}/web` })
  await page.goto(`${host.url}/hive/launch/`)
  for (const name of [/Server/, /Client/]) await page.getByRole('option', { name }).click()
  const warning = page.getByText('will work in the same checkout')
  await expect(warning).toContainText('checkout, project,')
  await page.getByRole('button', { name: 'Use worktrees' }).click()
  await expect(warning).toBeHidden()

  await page.getByRole('button', { name: 'New session' }).click()
  await page.getByRole('textbox', { name: 'Title' }).fill('Third')
  await page.getByRole('checkbox', { name: 'Give it a git worktree' }).check()
  await page.getByRole('button', { name: 'Create and add' }).click()
  await page.getByRole('textbox', { name: 'Task', exact: true }).fill('Look around')
  await page.getByRole('button', { name: 'Send to 3 sessions' }).click()
  await expect(page.getByRole('article')).toHaveCount(3)
  const targets = await Promise.all((await api.listRelays({ limit: 3 })).items.map(({ to }) => api.getSession(to)))
  for (const { id } of targets) host.adopt(id)
  expect(targets.map(({ branch }) => branch).sort()).toEqual([
    'hive/client-worktree',
    'hive/server-worktree',
    'hive/third',
  ])
})

test("a review names its repository and shows its reply's files", async ({ host, api, page }) => {
  const repo = repository(host.workspace('tides'), { 'a.txt': 'a\n' })
  const author = await worker(host, repo.folder, 'Author')
  author.script(shell('echo 1,2 > heights.csv'), call('reply', { text: 'Measured.', files: ['heights.csv'] }))
  const [{ id }] = (await api.sendRelays({ to: [author.id], text: 'Measure' })).items
  await ended(host, id)
  const { pane, row, reading } = await openInbox(page, host, `?kind=review&session=${author.id}`)
  await reading('Author', 'Merge')
  await expect(row('Author')).toContainText('tides · Measured.')
  await expect(pane).toContainText(repo.folder)
  await expect(pane.locator('a[href*="/files/"]')).toContainText('heights.csv')
  await page.keyboard.press('ControlOrMeta+y')
  await expect.poll(() => repo.git('branch', '--merged', 'main')).toContain('hive/author')
})

test('a review names what comes with it, offers its ignored files, and asks for a branch after a switch', async ({
  host,
  page,
}) => {
  const repo = repository(host.workspace(), { '.gitignore': 'dist/\n' })
  const coder = await worker(host, repo.folder, 'Coder')
  const dropped = await task(host, coder, 'echo 0 > zero.txt')
  const first = await task(host, coder, 'echo 1 > one.txt')
  const second = await task(host, coder, 'echo 2 > two.txt; mkdir dist; echo Report > "dist/报告 1.txt"')
  const third = await task(host, await worker(host, repo.folder, 'Other'), 'echo 3 > three.txt')
  const fourth = await task(host, await worker(host, repo.folder, 'Last'), 'echo 4 > four.txt')
  await host.api.discardChanges(dropped.id)
  repo.git('switch', '-qc', 'night-pr')

  expect((await runCommand(host, ['ignored', second.id])).stdout).toBe('dist/报告 1.txt\n')
  expect((await runCommand(host, ['ignored', second.id, 'dist/报告 1.txt'])).stdout).toBe('Report\n')
  expect(await runCommand(host, ['merge', third.id])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/for main.*on night-pr/),
  })
  const both = await runCommand(host, ['merge', third.id, fourth.id, '--into', 'night-pr'])
  expect([both.code, both.stderr.match(/into night-pr/g).length]).toEqual([0, 2])

  const { pane, row, button, reading } = await openInbox(page, host, `?kind=review&session=${coder.id}`)
  await row('two.txt').getByRole('link').click()
  await reading('Coder', 'Merge into main')
  await expect(pane).toContainText(/also brings.*one\.txt.*stays out.*zero\.txt.*dist\/报告 1\.txt/)
  await button('Merge into main').click()
  await expect.poll(() => repo.git('log', '--format=%s', 'main')).toBe(`${second.label}\n${first.label}\nBy the person`)
  expect(repo.git('ls-files')).toBe('.gitignore\nfour.txt\nthree.txt')
})
