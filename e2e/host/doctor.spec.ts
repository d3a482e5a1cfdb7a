import { existsSync, readdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { withSelfTest } from '../../demo/model/self-test.ts'
import { runCommand, startCommand } from '../cli/support.ts'
import { expect, fail, gate, test } from '../support/index.ts'

const TRIALS = [
  'plain text',
  'reply tool',
  'delegation',
  'digest',
  'cancel',
  'page',
  'token limit',
  'budget',
  'check',
  'landing',
]

const isDoctors = (title: string) => title.startsWith('Doctor:')

async function expectNothingLeft(host) {
  expect((await host.api.listSessions({ q: 'Doctor:' })).items).toEqual([])
  expect((await host.api.listInbox()).items.filter(item => isDoctors(item.sessionTitle))).toEqual([])
  const { api } = host
  const lists = await Promise.all([api.listPlans(), api.listPools(), api.listSessions(), api.listInbox()])
  expect(JSON.stringify(lists)).not.toContain('session-hive-doctor')
  expect((await host.api.listRelays({ state: 'open' })).items.filter(relay => isDoctors(relay.toTitle))).toEqual([])
  expect(JSON.stringify((await host.rpc.call('workspace.list')).items)).not.toContain('session-hive-doctor')
}

test("doctor --live passes with the demo's script, counts its tokens and leaves nothing", async ({ host, model }) => {
  const own = await host.session('Mine')
  model.otherwise(withSelfTest(() => fail()))
  const { code, stdout, stderr } = await runCommand(host, ['doctor', '--live'])

  for (const trial of TRIALS) expect(stdout).toMatch(new RegExp(`^ok +${trial} `, 'm'))
  expect(stderr).toMatch(/^This spends tokens.*\nSpent [1-9][\d,]+ tokens.* Sessions made and archived: 13\./)
  expect(code).toBe(0)
  expect(model.requests().length).toBeLessThanOrEqual(25)
  const inShell = await runCommand(host, ['doctor', '--live'], { env: { DSH_SESSION_ID: own.id } })
  expect(inShell).toMatchObject({ code: 2, stderr: expect.stringContaining('a terminal of your own') })
  expect(own.requests).toEqual([])
  await expectNothingLeft(host)
})

test('a model that calls no tool is named as the cause, in a report with no prompt or path', async ({ host }) => {
  const { code, stdout, stderr } = await runCommand(host, ['doctor', '--live', '--json'])
  const report = JSON.parse(stdout)

  expect(code).toBe(1)
  expect(stderr).toMatch(/The model called no tool.*The model is the cause, not the host/)
  expect(report.trials.map(({ cause }) => cause)).toEqual(
    TRIALS.map(name => (['plain text', 'check'].includes(name) ? undefined : 'model')),
  )
  expect(report).toMatchObject({
    ok: false,
    versions: { dsh: expect.stringMatching(/^0\./) },
    seams: { wake: { on: true } },
  })
  for (const secret of [tmpdir(), host.url, 'self-test']) expect(stdout).not.toContain(secret)
  await expectNothingLeft(host)
})

test('what cannot be proved is a warning: a budget with no price, and files in a folder of the person', async ({
  bootHost,
}) => {
  const host = await bootHost({ config: { currency: 'EUR' } })
  host.model.otherwise(withSelfTest(() => fail()))
  const folder = host.workspace()
  const { code, stdout } = await runCommand(host, ['doctor', '--live', '--cwd', folder])

  expect(stdout).toMatch(/^warn +budget +A budget cannot count.*"prices".*\nwarn +check +Not tried.*\nwarn +landing /m)
  expect([code, readdirSync(folder)]).toEqual([0, []])
})

test('Ctrl-C while the plan is at work leaves no plan, pool or worktree', async ({ host, model }) => {
  const busy = gate()
  const obey = withSelfTest(() => fail())
  model.otherwise(request => (request.results[0]?.name === 'bash' ? busy.hold('Never said.') : obey(request)))
  const doctor = startCommand(host, ['doctor', '--live'])
  await busy.reached
  const worktree = (await host.api.getSession(model.requests().at(-1).sessionId)).cwd
  doctor.stop()
  expect(await doctor.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/archived: 13\.\n.*Interrupted/) })
  await expectNothingLeft(host)
  expect(existsSync(worktree)).toBe(false)
})

test('a bad key ends the run at once, and stays out of the report', async ({ host, model }) => {
  model.otherwise(fail(401, 'Your key sk-1234 is wrong'))
  const { code, stdout } = await runCommand(host, ['doctor', '--live', '--json'])

  expect(code).toBe(1)
  expect(JSON.parse(stdout).trials.slice(0, 2)).toMatchObject([{ cause: 'model' }, { status: 'skipped' }])
  expect(stdout).not.toContain('sk-1234')
  expect(model.requests()).toHaveLength(1)
  await expectNothingLeft(host)
})

test('Ctrl-C clears up; an unknown model and a host that is down say so', async ({ bootHost }) => {
  const host = await bootHost()
  const busy = gate()
  host.model.otherwise(busy.hold('Never said.'))
  const doctor = startCommand(host, ['doctor', '--live'])
  await busy.reached
  doctor.stop()
  expect(await doctor.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/archived: 1\.\n.*Interrupted/),
  })
  await expectNothingLeft(host)

  const unknown = await runCommand(host, ['doctor', '--live', '--model', 'gpt-0'])
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('DSH has no model "gpt-0". Use one of') })

  await host.stop()
  const down = await runCommand(host, ['doctor', '--live', '--json'])
  expect(down).toMatchObject({ code: 1, stderr: expect.stringContaining('--url') })
  expect(JSON.parse(down.stdout)).toMatchObject({ ok: false, checks: [{ name: 'host', status: 'fail' }], tokens: 0 })
})

test('a host that does not ask before a step fails the trials of limits alone, and says so wherever a limit is set', async ({
  bootHost,
  page,
}) => {
  const host = await bootHost({ plugins: [join(import.meta.dirname, 'hasty-plugin.mjs')] })
  host.model.otherwise(withSelfTest(() => 'OK.'))
  const { code, stdout } = await runCommand(host, ['doctor', '--live', '--json'])
  const { trials, seams } = JSON.parse(stdout)
  expect(code).toBe(1)
  expect(trials.filter(({ status }) => status !== 'ok')).toMatchObject([
    { name: 'token limit', cause: 'host' },
    { name: 'budget', cause: 'host' },
  ])
  expect(Object.keys(seams).filter(name => !seams[name].on)).toEqual(['brake', 'login'])

  const worker = await host.session('Worker')
  const sent = await runCommand(host, ['send', worker.id, 'Go', '--max-tokens', '100'])
  expect(sent).toMatchObject({ code: 0, stderr: expect.stringContaining('hold back new work only') })
  expect((await runCommand(host, ['doctor'])).stdout).toMatch(/^warn +brake +DSH ran a model step without asking/m)
  await page.goto(`${host.url}/hive/launch/`)
  await expect(page.getByText('token limits and budgets cannot stop a running turn')).toBeVisible()
})
