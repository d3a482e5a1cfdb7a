import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { git, read } from '../worktrees/testing/repository.ts'
import { until, verifiedProject } from './testing/project.ts'

const isRunning = (hive, id) => hive.verify.checksOf(id).at(-1)?.state === 'running'

test("a false claim goes back with the check's output, and the next one passes both checks", async () => {
  const { hive, coders, attempt, runs } = verifiedProject()
  const check = 'grep -q good a.txt || { printf "\\033[31m$CI not good\\033[0m"; exit 3; }'
  const id = await hive.launch(await coders({ check }), 'Mend a', { check: 'test -e b.txt' })

  expect(await attempt(id, { 'a.txt': 'bad\n' })).toMatch(/3 attempts.*grep -q good.*test -e b\.txt/s)
  expect(hive.relay(id)).toMatchObject({ state: 'waiting', verification: { state: 'pending', attempts: 1 } })
  expect(await attempt(id, { 'a.txt': 'good\n' })).toMatch(/status 3\..*\n1 not good\n.*attempt 2 of 3/s)

  expect(hive.relay(id)).toMatchObject({ state: 'replied', verification: { state: 'passed', attempts: 2 } })
  expect(runs(id)).toEqual(['check 1 failed', 'check 2 passed', 'check 2 passed'])
  expect(hive.verify.checksOf(id)[0]).toMatchObject({
    command: check,
    exitCode: 3,
    output: '\x1b[31m1 not good\x1b[0m',
  })
})

test('after its last attempt the task fails with its work kept, and a send-back must pass the same check', async () => {
  const { hive, coders, attempt, paths, sendBack } = verifiedProject()
  const pool = await coders({ check: 'test -e c.txt', attempts: 1 })
  const id = await hive.launch(pool, 'Add c')
  const later = await hive.launch(pool, 'Use c', { after: [id] })
  await attempt(id, { 'a.txt': 'changed\n' })
  expect(hive.relay(id)).toMatchObject({ error: { code: 'CHECK_FAILED' }, verification: { state: 'failed' } })
  expect(hive.relay(later).error.code).toBe('DEPENDENCY_FAILED')
  expect(await paths(id)).toEqual(['a.txt'])

  const again = await sendBack(id)
  await attempt(again, { 'c.txt': 'c\n' })
  expect(hive.relay(again).verification).toEqual({ state: 'passed', attempts: 1 })
})

test('what a setup or a check writes is never committed, listed, or left in tracked files', async () => {
  const { hive, coders, attempt, paths, folderOf } = verifiedProject({
    'a.txt': 'a\n',
    'b.txt': 'b\n',
    '.gitignore': 'out',
  })
  const check = 'echo x > report.txt; echo x > out; echo formatted >> a.txt; rm b.txt; test -e done.txt'
  const id = await hive.launch(await coders({ setup: 'echo x > installed.txt', check }), 'Work')
  await attempt(id, { 'a.txt': 'mine\n' })
  await attempt(id, { 'done.txt': '' })
  expect(await paths(id)).toEqual(['a.txt', 'done.txt'])
  expect(hive.relay(id).changes.ignored).toEqual([])
  expect([read(folderOf(id), 'a.txt'), git(folderOf(id), 'show', 'HEAD:a.txt')]).toEqual(['mine\n', 'mine'])
})

test.each([true, false])('a change to a protected file fails the check and names it (worktree: %s)', async worktree => {
  const files = { 'test/.old.js': '1', 'test/b.js': '2', 'package.json': '{}', 'a.txt': 'a' }
  const { hive, coders, attempt, runs } = verifiedProject(files)
  const id = await hive.launch(await coders({ worktree, protect: ['./package.json', 'test/'] }), 'Work')
  await attempt(id, { 'test/.old.js': null, 'package.json': '[]', 'test/new.js': '3', 'a.txt': 'b' })
  expect(hive.verify.checksOf(id)[0].output.split('\n').slice(1).sort()).toEqual(['package.json', 'test/.old.js'])
  expect(await attempt(id, { 'test/.old.js': '1', 'package.json': '{}' })).toContain('test/.old.js')
  expect([hive.relay(id).state, runs(id)]).toEqual(['replied', ['protect 1 failed']])
})

test('a task that is checked frees its place, and at most maxChecks run', async () => {
  const { hive, coders, finish, flag, rest, runs } = verifiedProject(undefined, { maxChecks: 1 })
  const go = flag('go')
  const pool = await coders({ size: 1, check: `echo begun; ${go.wait}; echo over` })
  const ids = [await hive.launch(pool, 'One'), await hive.launch(pool, 'Two')]
  for (const id of ids) await finish(id)
  await until(() => hive.verify.checksOf(ids[0])[0]?.output && runs(ids[1]).length > 0)
  expect(ids.map(runs)).toEqual([['check 1 running'], ['check 1 queued']])
  const [{ id: checkId, nextOffset }] = hive.verify.checksOf(ids[0])
  expect(hive.relay(ids[0]).blocker).toMatchObject({ reason: 'check', checkId })
  go.raise()
  await rest()
  expect(hive.verify.outputOf(checkId, nextOffset)).toMatchObject({ output: 'over\n', running: false })
  expect(ids.map(id => hive.relay(id))).toMatchObject([{ state: 'replied', unchanged: true }, { state: 'replied' }])
})

test('a check that hangs, forks, reads input or floods costs only its attempt', async () => {
  const { hive, coders, finish, flag, rest } = verifiedProject(undefined, { checkTimeoutMs: 5000 })
  const pid = flag('pid')
  const check = `cat; echo first; yes | head -c 20000000; setsid sleep 600 >/dev/null 2>&1 & echo last; echo $! > ${pid.path}; sleep 600`
  const id = await hive.launch(await coders({ check }), 'Work')
  await finish(id)
  await until(() => pid.isRaised() && hive.verify.checksOf(id, true)[0].output.endsWith('last\n'))
  await hive.pass(5000)
  await rest()
  const [{ state, output }] = hive.verify.checksOf(id)
  expect([state, output.slice(0, 5), output.slice(-5)]).toEqual(['timed-out', 'first', 'last\n'])
  expect(output.length).toBeLessThan(2_100_000)
  const stat = `/proc/${pid.read().trim()}/stat`
  expect(existsSync(stat) ? read('/', stat).split(' ')[2] : 'Z').toBe('Z')
  expect(await hive.session(hive.relay(id).to).next()).toMatch(/timed out.*checkTimeoutMs/)
})

test('a restart costs no attempt, and a cancel ends the check', async () => {
  const { hive, coders, finish, flag, rest, runs } = verifiedProject()
  const id = await hive.launch(await coders({ check: flag('never').wait }), 'Work')
  await finish(id, { 'a.txt': 'changed' })
  await until(() => isRunning(hive, id))
  await hive.restart()
  await until(() => runs(id).length === 2 && isRunning(hive, id))
  await hive.do('cancel', id, 'user')
  await rest()
  expect(runs(id)).toEqual(['check 1 cancelled', 'check 1 cancelled'])
  expect(hive.relay(id)).toMatchObject({ verification: { attempts: 1 }, changes: { fileCount: 1 } })
})

test('a check gives way to a person who types in the session, whose change is then work', async () => {
  const { hive, coder, finish, flag, rest, runs, folderOf, paths } = verifiedProject()
  const go = flag('go')
  const id = await hive.launch((await coder()).id, 'Work', { check: go.wait })
  await finish(id, { 'a.txt': 'changed' })
  await until(() => isRunning(hive, id))
  const session = await hive.session(hive.relay(id).to).personTypes()
  await until(() => runs(id)[0] === 'check 1 cancelled')
  git(folderOf(id), 'mv', 'b.txt', 'c.txt')
  go.raise()
  await session.say('Moved')
  await rest()
  expect([hive.relay(id).state, await paths(id)]).toEqual(['replied', ['a.txt', 'c.txt']])
})

test("an agent's check has no more rights than the agent, and its digest says what is known", async () => {
  const { hive, coder, attempt } = verifiedProject()
  const [lead, { id: worker }] = [await hive.session('lead').personTypes(), await coder()]
  lead.permissions = { mode: 'read-only', preset: null }
  const message = { to: worker, text: 'One', via: 'send_to_session', mode: 'followup', extras: { check: 'true' } }
  const checked = (await hive.relays.send({ sessionId: 'lead', callId: null }, message)).relay.id
  const unchecked = await lead.send(worker, 'Two')
  await lead.say('')
  await attempt(checked, { 'a.txt': 'changed' })
  await attempt(unchecked)
  expect(hive.host.commands.at(-1)).toMatchObject({ command: 'true', mode: 'read-only' })
  expect(await lead.next()).toMatch(/Verified on attempt 1 by: check\..*Replied, not checked\. It made no changes/s)
})

describe('refused before any work starts', () => {
  test.each([
    [{ check: 'nmp test' }, '"nmp" was not found'],
    [{ check: 'echo "open' }, 'not valid in bash'],
    [{ check: 'true', expectReply: false }, 'A notice gets no reply'],
    [{ reviewer: ' WORKER ' }, 'reviewer of its own work'],
    [{ reviewer: 'pool:nobody' }, '"reviewer" cannot be used'],
  ])('%o', async (asked, words) => {
    const { hive } = verifiedProject()
    hive.session('worker')
    await expect(hive.launch('worker', 'Work', asked)).rejects.toThrow(words)
    expect(hive.ledger.relays.open()).toEqual([])
  })

  test('but not a script that the worker is to write', async () => {
    const { hive, folder } = verifiedProject()
    await hive.launch('worker', 'Work', { check: 'A=1 ./new.sh' })
    await hive.launch('worker', 'Work', { check: 'f() { true; }; f' })
    await hive.launch('worker', 'Work', { check: `touch ${join(folder, 'ran')}` })
    expect(existsSync(join(folder, 'ran'))).toBe(false)
  })

  test('a check for a worker with no folder here, or on a host with no sandbox', async () => {
    const { hive } = verifiedProject()
    hive.host.capabilities.hasLocalFolder = false
    await expect(hive.launch('worker', 'Work', { check: 'true' })).rejects.toThrow('has no folder on this host')
    hive.host.runCommand = () => Promise.reject(new Error('Install bubblewrap.'))
    await expect(hive.launch('worker', 'Work', { check: 'true' })).rejects.toThrow(/can run here.*bubblewrap/)
  })

  test("each of a plan's mistakes, with its place", async () => {
    const { hive, folder } = verifiedProject()
    const pools = { a: { cwd: folder, size: 1, reviewer: 'b' }, b: { cwd: folder, size: 1, check: 'if' } }
    const tasks = [{ id: 'one', to: 'pool:a', text: 'One', check: 'nmp test' }]
    hive.host.makesOnLookup = false
    const { faults } = await hive.run({ name: 'night', pools, tasks }).catch(error => error)
    expect(faults.map(({ path }) => path.join('.')).sort()).toEqual(['pools.a', 'pools.b.check', 'tasks.0.check'])
  })
})

test.runIf(existsSync('/dev/full'))(
  'a check that fails on a full disk is run again, and costs no attempt',
  async () => {
    const { hive, coders, finish, flag, runs } = verifiedProject()
    const caches = join(hive.config.worktreeRoot, 'hive-caches')
    const [hadRoom, probe] = [flag('room'), join(caches, 'probe')]
    const id = await hive.launch(await coders({ check: `test -e ${hadRoom.path}`, attempts: 1 }), 'Work')
    mkdirSync(caches, { recursive: true })
    symlinkSync('/dev/full', probe)
    await finish(id, () => {})
    await until(() => runs(id)[0] === 'check 1 cancelled')
    hadRoom.raise()
    await until(async () => {
      await hive.pass(1000)
      return hive.relay(id).endedAt
    })
    expect(hive.relay(id).verification).toEqual({ state: 'passed', attempts: 1 })
  },
)
