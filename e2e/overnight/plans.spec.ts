import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { jsonOf, runCommand, startCommand } from '../cli/support.ts'
import { expect, fail, gate, test } from '../support/index.ts'
import { repository, shell } from '../worktrees/support.ts'

async function planFile(host, text: string): Promise<string> {
  const path = join(host.workspace(), 'plan.yaml')
  await writeFile(path, text)
  return path
}

test('a plan with faults is refused whole, each with its line and fix', async ({ host, api }) => {
  const reviewer = await host.session('Reviewer')
  const path = await planFile(
    host,
    `name: faulty
pools:
  idle: { cwd: ., size: 2 }
  lost: { cwd: no-such-folder, size: 2 }
tasks:
  - { id: fine, to: Reviewer, text: This one is fine }
  - { id: a, to: Reveiwer, text: One, after: b }
  - { id: b, to: idle, text: Two, after: a }
`,
  )
  const { code, stderr } = await runCommand(host, ['run', path])
  expect(code).toBe(1)
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/line 4: .*no-such-folder/),
    expect.stringMatching(/line 7: No session .* Near matches: "Reviewer"/),
    expect.stringContaining('line 8: These tasks form a cycle, so none could start: "b" after "a" after "b"'),
    expect.stringContaining('line 8: "idle" is a pool. Write "pool:idle".'),
    'session-hive: The plan is refused, and nothing has started.',
  ])
  expect((await api.listRelays({ to: reviewer.id })).items).toEqual([])
  await expect(api.getPool('idle')).rejects.toThrow('There is no pool')
  await expect(api.getPlan('faulty')).rejects.toThrow('No plan has the name')
  expect((await runCommand(host, ['run', await planFile(host, '#'.repeat(5_000_001))])).stderr).toContain(
    '5000000 bytes',
  )
})

test('Ctrl-C stops only the waiting, and the next runs do only what is left', async ({ host, api }) => {
  const [writer, reviewer] = await host.sessions('作者', 'Reviewer')
  const busy = gate()
  writer.script(busy.hold('初稿'), 'A second draft')
  reviewer.script(fail(400, 'No'), 'Approved')
  const path = await planFile(
    host,
    '\uFEFFname: 每晚\r\ntasks:\r\n- { id: 1, to: 作者, text: 写初稿 }\r\n- { id: 2, to: reviewer, after: 1, text: Review }\r\n',
  )
  const fromShell = { env: { DSH_SESSION_ID: writer.id } }
  expect((await runCommand(host, ['run', path], fromShell)).stderr).toContain('Only a person')
  expect((await runCommand(host, ['run', path, '--dry-run'], fromShell)).stdout).toMatch(
    /2 +start: new +reviewer +1 +Review/,
  )
  expect((await api.listRelays({ to: writer.id })).items).toEqual([])

  const first = startCommand(host, ['run', path, '--wait', '--as', 'cron'])
  await first.printed('1 working')
  first.stop()
  expect(await first.ended).toMatchObject({ code: 130, stderr: expect.stringContaining('The work goes on') })
  expect((await api.listRelays({ to: writer.id })).items).toMatchObject([
    { state: 'working', from: 'user', sender: 'cron' },
  ])

  const second = startCommand(host, ['run', path, '--wait'])
  await second.printed('nothing new to start')
  busy.open()
  expect(await second.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('1 of 2 tasks replied') })

  expect(await jsonOf(host, ['run', path, '--wait'])).toMatchObject({
    started: ['2'],
    tasks: [{ state: 'replied' }, { state: 'replied', reply: { text: 'Approved' } }],
  })
  expect(reviewer.inputs.at(-1)).toContain('初稿')
  expect(writer.inputs).toHaveLength(1)
  expect(await runCommand(host, ['run', path, '--again', '--wait'])).toMatchObject({ code: 0 })
  expect(reviewer.inputs.at(-1)).toContain('A second draft')
  expect((await api.listPlans()).items[0]).toEqual(await api.getPlan('每晚'))
})

test('a script makes a session, sends as itself, retries and archives', async ({ host, api }) => {
  const made = await runCommand(host, ['new', 'Fixer', '--cwd', host.workspace(), '--model', 'deepseek-v4-pro'])
  const fixer = host.adopt(made.stdout.trim())
  fixer.script(fail(400, 'No'), 'Fixed')
  const { items } = await jsonOf(host, ['send', 'fixer', 'Fix it', '--as', 'CI 构建', '--wait'])
  expect(items).toMatchObject([{ state: 'failed', from: 'user', sender: 'CI 构建' }])
  expect(await runCommand(host, ['retry', items[0].id, 'Fix it now', '--wait'])).toMatchObject({
    code: 0,
    stdout: 'Fixed\n',
  })
  expect(fixer.requests.at(-1)).toMatchObject({
    model: 'deepseek-v4-pro',
    input: expect.stringContaining('Fix it now'),
  })
  expect((await runCommand(host, ['relays', '--session', 'Fixer'])).stdout).toMatch(/replied +CI 构建 +Fixer/)

  expect(await runCommand(host, ['archive', 'Fixer', 'Nobody'])).toMatchObject({ code: 1 })
  expect((await api.getSession(fixer.id)).archived).toBe(false)
  expect(await jsonOf(host, ['archive', 'Fixer'])).toMatchObject({ items: [{ id: fixer.id, archived: true }] })

  const temporary = await jsonOf(host, ['new', '--cwd', host.workspace(), '--temporary'])
  await runCommand(host, ['send', temporary.id, 'One task', '--wait'])
  await expect.poll(async () => (await api.getSession(temporary.id)).archived).toBe(true)
})

test("a plan's pool and a new session can have worktrees", async ({ host, api, model }) => {
  const { folder } = repository(host.workspace())
  model.otherwise(({ results }) => (results.length > 0 ? 'Done' : shell('echo more >> a.txt')))
  const path = await planFile(
    host,
    `name: coding
pools:
  coders: { cwd: ., size: 1, worktree: true }
tasks:
  - { id: first, to: "pool:coders", text: Add a line }
`,
  )
  const { tasks } = await jsonOf(host, ['run', path, '--wait'])
  expect((await api.getRelay(tasks[0].relayId)).changes.files).toMatchObject([{ path: 'a.txt', additions: 1 }])
  expect(await jsonOf(host, ['new', 'Coder', '--cwd', folder, '--worktree'])).toMatchObject({
    branch: expect.stringMatching(/^hive\//),
  })
})
