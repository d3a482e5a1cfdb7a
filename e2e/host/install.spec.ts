// A stranger's DSH: nothing here builds in the checkout, or loads from it.

import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { appendFile, cp, readFile, stat } from 'node:fs/promises'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'
import { call, expect, TestHost, test } from '../support/index.ts'
import { repository, shell } from '../worktrees/support.ts'
import { runRelay } from './first-relay.ts'

const run = (cwd: string, command: string, ...args: string[]) => promisify(execFile)(command, args, { cwd })

const PLAN = `name: nightly
into: hive/nightly
pools:
  crew: { cwd: ., size: 2, worktree: true, check: sh check.sh, protect: [check.sh] }
tasks:
  - { id: port, text: Port the parser }
  - { id: docs, text: Document the port, after: port }
`

let host: TestHost
test.beforeEach(async () => {
  host = await TestHost.create({ bundles: [] })
})
test.afterEach(() => host.dispose())

const plugin = (...args: string[]) => host.dsh('plugin', '--profile', 'web', ...args)

/** Through the installed command, found as the README says, so that a missing `bin` or run-time dependency shows. */
async function mergeCheckedPlan() {
  const project = repository(host.workspace('project'), {
    'plan.yaml': PLAN,
    'check.sh': 'grep -q works parser.txt\n',
    'parser.txt': 'The old parser works\n',
  })
  host.model.otherwise(({ input }) => {
    if (!input) return 'Done.'
    if (input.includes('was not accepted.')) return shell('echo The new parser works > parser.txt')
    return shell(input.includes('Document the port') ? 'cp parser.txt docs.txt' : 'echo Broken > parser.txt')
  })
  const PATH = [join(host.home, 'profiles/web/node_modules/.bin'), dirname(process.execPath), '/usr/bin', '/bin']
  const env = { PATH: PATH.join(delimiter), DSH_HOME: host.home }
  const cli = (...args: string[]) => promisify(execFile)('session-hive', args, { cwd: project.folder, env })

  await cli('run', 'plan.yaml', '--wait')
  const { tasks } = JSON.parse((await cli('report', '--plan', 'nightly', '--json')).stdout)
  expect(tasks.map(({ relay }) => relay.verification)).toEqual([
    { state: 'passed', attempts: 2 },
    { state: 'passed', attempts: 1 },
  ])
  expect(project.read('parser.txt')).toBe('The old parser works\n')

  await cli('merge', '--plan', 'nightly')
  expect(project.git('log', '--format=%s', 'main')).toBe('Document the port\nPort the parser\nBy the person')
  expect(project.read('docs.txt')).toBe('The new parser works\n')
  host.model.otherwise('OK.')
}

async function expectToWork(page) {
  await host.boot()
  const sessions = await runRelay(host)
  await mergeCheckedPlan()
  await page.goto(`${host.url}/hive/`)
  await expect(page.getByText('Worker').first()).toBeVisible()
  return sessions
}

test('the tarball installs with no build, and every session still opens once it is removed', async ({ page }) => {
  test.slow()
  const tarball = join(host.workspace('download'), 'hive.tgz')
  // Packs what the suite has already built.
  await run(PACKAGE_ROOT, 'pnpm', 'pack', '--config.ignore-scripts=true', '--out', tarball)
  expect((await stat(tarball)).size).toBeLessThan(2_000_000)
  expect(await plugin('add', tarball)).toMatchObject({ code: 0 })
  expect(existsSync(join(host.home, 'profiles/web/node_modules/next'))).toBe(false)

  const [lead, worker] = await expectToWork(page)
  await lead.run(
    call('render', { html: '<h1>Report</h1>', wait: false }),
    call('spawn_session', { title: 'Spare' }),
    'Done.',
  )
  const spare = host.adopt((await host.api.listSessions({ q: 'Spare' })).items[0].id)
  await host.restart()
  await host.api.sendRelays({ to: ['worker'], text: 'And after a restart?' })
  await worker.turnsEnded(2)

  await host.stop()
  expect(await plugin('remove', 'dsh-session-hive')).toMatchObject({ code: 0 })
  await host.start()
  for (const session of [lead, worker, spare]) {
    await session.run('Still here.')
    expect((await session.turnsEnded()).at(-1)).toBe('completed')
    expect(session.requests.at(-1).tools.map(tool => tool.name)).not.toContain('send_to_session')
  }
  await page.goto(host.url)
  await page.getByText('Worker', { exact: true }).first().click()
  await expect(page.getByText('There are 42.')).toBeVisible()
})

test('a git URL installs once its build is allowed with the key that the manual gives', async ({ page }) => {
  test.setTimeout(400_000)
  const source = host.workspace('repository')
  const { stdout } = await run(PACKAGE_ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  const files = stdout.split('\0').filter(file => file && existsSync(join(PACKAGE_ROOT, file)))
  await Promise.all(files.map(file => cp(join(PACKAGE_ROOT, file), join(source, file))))
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Snapshot']])
    await run(source, 'git', ...args)
  const url = `git+${pathToFileURL(source)}`

  const refused = await plugin('add', url)
  expect(refused.stdout + refused.stderr).toContain('allowBuilds')
  expect(refused.code).not.toBe(0)

  const manual = await readFile(join(PACKAGE_ROOT, 'docs/install.md'), 'utf8')
  const allowance = /^allowBuilds:\n.*\n/m.exec(manual)[0].replace('git+file:///path/to/dsh-session-hive', url)
  await appendFile(join(host.home, 'profiles/web/pnpm-workspace.yaml'), allowance)
  expect(await plugin('add', url)).toMatchObject({ code: 0 })
  await expectToWork(page)
})
