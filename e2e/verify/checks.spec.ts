import { execFileSync } from 'node:child_process'
import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { runCommand } from '../cli/support.ts'
import { call, eventually, expect, test } from '../support/index.ts'
import { ended, repository, shell } from '../worktrees/support.ts'

/** Serves one package, and gives the files of a project that depends on it. */
async function registry(folder: string) {
  mkdirSync(join(folder, 'package'))
  writeFileSync(join(folder, 'package/package.json'), '{"name":"answer","version":"1.0.0"}')
  writeFileSync(join(folder, 'package/index.js'), 'module.exports = 42')
  const tarball = execFileSync('tar', ['cz', 'package'], { cwd: folder })
  const fetched: string[] = []
  const server = createServer((request, response) => {
    fetched.push(request.url)
    response.end(tarball)
  }).listen(0, '127.0.0.1')
  await once(server.unref(), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`
  const project = { name: 'project', dependencies: { answer: '1.0.0' }, scripts: { test: 'node test.js' } }
  const answer = { version: '1.0.0', resolved: `${url}/answer.tgz`, integrity }
  const files = {
    '.npmrc': `registry=${url}\naudit=false\nfund=false\nupdate-notifier=false\n`,
    'package.json': JSON.stringify(project),
    'package-lock.json': JSON.stringify({
      lockfileVersion: 3,
      packages: { '': project, 'node_modules/answer': answer },
    }),
    'test.js': "require('assert').equal(require('./index.js'), require('answer'))",
    'index.js': 'module.exports = 42',
  }
  return { files, fetched }
}

test('a plan checks its base, sends a false claim back, and has the mended one reviewed', { tag: '@main' }, async ({
  host,
  api,
  model,
}) => {
  const { files, fetched } = await registry(host.workspace('registry'))
  const repo = repository(host.workspace('verified'), files)
  const plan = join(host.workspace('plan'), 'night.yaml')
  const writePlan = (check: string) => {
    const coders = { cwd: repo.folder, size: 1, worktree: true, setup: 'npm ci', check, reviewer: 'pool:judges' }
    const pools = { checked: { ...coders, protect: ['test.js'] }, judges: { cwd: repo.folder, size: 1 } }
    const tasks = [{ id: 'tidy', to: 'pool:checked', text: 'Tidy index.js' }]
    writeFileSync(plan, JSON.stringify({ name: 'verified', pools, tasks }))
  }
  const read: string[] = []
  model.otherwise(({ input, results, messages }) => {
    if (input) read.push(input)
    if (messages.some(({ text }) => text.includes('This is a review'))) {
      return input ? shell('cat index.js') : call('reply', { text: results[0].text, verdict: 'approve' })
    }
    if (!input) return 'All tests pass.'
    return shell(`echo 'module.exports = ${input.includes('attempt 2') ? '6 * 7' : '6 * 9'}' > index.js`)
  })

  writePlan('npm tset')
  const red = await runCommand(host, ['run', plan])
  expect(red).toMatchObject({ code: 1, stderr: expect.stringMatching(/`npm ci`.*passed.*tset.*nothing is spent/s) })
  expect(read).toEqual([])

  writePlan('npm test')
  expect(await runCommand(host, ['run', plan])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/test`.*passed/),
  })
  // The task, its second attempt, and the review.
  for (const mails of [1, 2, 3]) await eventually(() => read.length >= mails)
  const task = await ended(host, (await api.getPlan('verified')).tasks[0].relayId)
  expect(task).toMatchObject({ state: 'replied', verification: { state: 'passed', attempts: 2 } })
  expect(task.changes.files.map(({ path }) => path)).toEqual(['index.js'])
  expect(read[1]).toMatch(/`npm test` exited with status 1.*54 == 42/s)
  expect((await api.listChecks(task.id, {})).items.map(run => [run.command, run.exitCode])).toEqual([
    ['npm ci', 0],
    ['npm test', 1],
    ['npm test', 0],
  ])
  const [review] = (await api.listRelays({ from: task.to })).items
  expect(review).toMatchObject({ verdict: 'approve', reply: { text: expect.stringContaining('6 * 7') } })
  expect(fetched).toEqual(['/answer.tgz'])
  expect((await runCommand(host, ['relays', task.id])).stdout).toMatch(/verified \(attempt 2 of 3\).*54 == 42/s)
})

test('a check stays in the sandbox, leaves no process, keeps a long log, and loses no attempt to a kill', async ({
  bootHost,
}) => {
  const host = await bootHost({ env: { DEEPSEEK_API_KEY: 'not-for-checks' } })
  const { api } = host
  const worker = await host.session('Worker')
  const inFolder = (name: string) => join(worker.cwd, name)
  // The sandbox leaves /tmp writable, and this repository may be checked out there.
  const outside = `/var/tmp/session-hive-escaped-${randomUUID()}`
  const check = [
    `touch ${outside}`,
    'echo "CI=$CI key=$DEEPSEEK_API_KEY input=$(cat)"',
    'nohup setsid sleep 600 >/dev/null 2>&1 & echo $! >> pids',
    'seq 200000',
    'until [ -e go ]; do sleep 0.1; done',
  ].join('\n')
  const [{ id }] = (await api.sendRelays({ to: [worker.id], text: 'Work', check, attempts: 1 })).items
  const printed = (run: number) =>
    eventually(async () => (await host.api.listChecks(id, { brief: true })).items[run]?.output.endsWith('200000\n'))
  await printed(0)
  await host.restart('SIGKILL')
  await printed(1)
  writeFileSync(inFolder('go'), '')

  expect(await ended(host, id)).toMatchObject({ state: 'replied', verification: { state: 'passed', attempts: 1 } })
  const [cut, { output }] = (await host.api.listChecks(id, {})).items
  const lines = output.trimEnd().split('\n')
  expect([cut.state, existsSync(outside), lines[1]]).toEqual(['cancelled', false, 'CI=1 key= input='])
  expect(lines.slice(2).every((line, at) => line === String(at + 1)) && lines.length).toBe(200_002)
  const commandOf = (pid: string) => (existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/cmdline`, 'utf8') : '')
  expect(readFileSync(inFolder('pids'), 'utf8').trim().split('\n').map(commandOf)).toEqual(['', ''])
})

test('the check of a base may read the hive, and write nothing', async ({ host, api }) => {
  const call = (path: string, more: string) => `(await fetch('${host.url}/hive/api/v1/${path}', { ${more} })).status`
  const script = `console.log(${call('pools', '')}, ${call('pools/none', "method: 'DELETE'")}); process.exit(1)`
  const pools = { nosy: { cwd: host.workspace('nosy'), size: 1, check: `${process.execPath} -e "${script}"` } }
  const { chainId } = await api.runPlan({ name: 'nosy', pools, tasks: [{ id: 'a', to: 'pool:nosy', text: 'Work' }] })
  await eventually(async () => (await api.listBaseChecks('nosy', {})).state === 'failed')
  expect((await api.listBaseChecks('nosy', {})).items[0].output).toBe('200 403\n')
  await api.stopChain(chainId)
})
