// A night on real code: minimist, as it is published, with its own tests as the check.

import { execSync } from 'node:child_process'
import { cpSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonOf, runCommand } from '../cli/support.ts'
import { expect, test } from '../support/index.ts'
import { repository, shell } from '../worktrees/support.ts'

const installed = (name: string) => realpathSync(join(import.meta.dirname, '../../node_modules', name))

const SETUP = `mkdir -p node_modules && ln -sfn ${installed('tape')} node_modules/tape`
const CHECK = "node node_modules/tape/bin/tape 'test/*.js'"

const testOf = (name: string, assertion: string) =>
  `echo "var parse = require('../'); require('tape')('${name}', function (t) { ${assertion}; t.end(); });" > test/${name}.js`
const RESOLVE = "sed -i -E '/^(<{7}|={7}|>{7})/d' README.md"
const FOLLOW_RENAME = "sed -i 's/= isNumber;/= looksNumeric;/' index.js"

/** What each task's worker runs at its first attempt, and at any later one. */
const WORK = {
  false: [
    `sed -i 's/0x\\[0-9a-f\\]/0b[01]/' index.js; ${testOf('hex', "t.equal(parse(['-n', '0xff']).n, 255)")}`,
    "sed -i 's/0b\\[01\\]/0x[0-9a-f]/' index.js",
  ],
  usage: ["echo 'Usage is in example/.' >> README.md", RESOLVE],
  support: ["echo 'Support is in the issues.' >> README.md", RESOLVE],
  rename: ["sed -i 's/isNumber/looksNumeric/g' index.js", FOLLOW_RENAME],
  export: [
    `echo 'module.exports.numeric = isNumber;' >> index.js; ${testOf('numeric', "t.ok(parse.numeric('1'))")}`,
    FOLLOW_RENAME,
  ],
  delete: ['rm test/proto.js', 'true'],
  idle: ['true'],
}

test("a night of false claims, conflicts and breakage leaves one branch that passes the package's tests", async ({
  bootHost,
}) => {
  test.slow()
  const host = await bootHost({ config: { maxChecks: 2 } })
  const { api, model } = host
  const folder = host.workspace('minimist')
  cpSync(installed('minimist'), folder, { recursive: true })
  const repo = repository(folder, { '.gitignore': 'node_modules\n' })
  const coders = { cwd: folder, size: 8, worktree: true, setup: SETUP, check: CHECK, protect: ['test'], attempts: 2 }
  const tasks = Object.keys(WORK).map(id => ({ id, to: 'pool:coders', text: `Task ${id}` }))
  const file = join(host.workspace('plan'), 'night.yaml')
  writeFileSync(file, JSON.stringify({ name: 'night', into: 'hive/night', pools: { coders }, tasks }))

  // No worker begins until all have their folders, so that each starts from the base.
  const [begun, all] = [new Set<string>(), Promise.withResolvers<void>()]
  model.otherwise(async ({ input, messages }) => {
    if (!input) return 'All tests pass. <b>@everyone</b> ```'
    const id = /\nTask (\w+)\n/.exec(messages.map(({ text }) => text).join('\n'))[1]
    if (begun.add(id).size === tasks.length) all.resolve()
    await all.promise
    return shell(WORK[id][Number(input.includes('was not accepted.'))])
  })
  const cli = (...args: string[]) => runCommand(host, args)
  expect(await cli('run', file)).toMatchObject({ code: 0 })
  await expect.poll(async () => (await api.getPlan('night')).branch.reviewId, { timeout: 0 }).toBeTruthy()

  const report = await jsonOf(host, ['report', '--plan', 'night'])
  const byId = Object.fromEntries(report.tasks.map(task => [task.id, task]))
  const rejections = (...ids: string[]) => ids.flatMap(id => byId[id].relay.verificationDetail.rejections)
  expect(report.tasks.map(({ landing }) => landing.state)).toEqual([...Array(5).fill('landed'), 'failed', 'unchanged'])
  expect(rejections('false')).toMatchObject([{ verifier: 'check' }])
  expect(rejections('usage', 'support')).toMatchObject([{ summary: 'It conflicts with hive/night in README.md' }])
  expect(rejections('rename', 'export')).toMatchObject([
    { verifier: 'landing', summary: expect.stringContaining('status 1') },
  ])
  expect(byId.delete.relay.error.message).toContain('test/proto.js')
  expect((await api.listInbox()).items).toMatchObject([{ kind: 'review', detail: { plan: { landed: 5, failed: 1 } } }])
  expect(repo.git('rev-list', '--count', 'main..hive/night')).toBe('5')

  const clone = host.workspace('clone')
  repo.git('clone', '-q', '--branch', 'hive/night', folder, clone)
  const printed = execSync(`${SETUP} && ${CHECK}`, { cwd: clone, encoding: 'utf8' })
  for (const name of ['hex', 'numeric', 'proto pollution', 'ok']) expect(printed).toContain(`# ${name}\n`)
  expect(readFileSync(join(clone, 'README.md'), 'utf8')).toMatch(/\n((Usage|Support) is in .*\n){2}$/)

  expect((await cli('diff', 'Night/false')).stdout).toMatch(/^diff --git a\/test\/hex\.js/)
  expect((await cli('diff', '--plan', 'night', '--stat')).stdout).toContain('test/numeric.js')
  for (const task of ['false', 'delete']) expect(await cli('drop', `night/${task}`)).toMatchObject({ code: 0 })
  const { stdout: markdown } = await cli('report', '--plan', 'night', '--markdown')
  for (const row of [
    '`false` | Task false | dropped',
    '`usage` | Task usage | verified, landed',
    '`idle` | Task idle | no changes',
  ])
    expect(markdown).toContain(`| ${row} |`)
  expect(markdown).toContain('````text\nAll tests pass. <b>@everyone</b> ```\n````')

  repo.commit({ 'NOTES.md': 'Written overnight\n' })
  expect(await cli('merge', '--plan', 'night')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Merged 4 tasks'),
  })
  expect(repo.read('index.js')).toContain('numeric = looksNumeric')
  expect((await api.listInbox()).items).toEqual([])
  await expect.poll(repo.leftovers).toEqual(['  hive/night'])
  expect((await api.listSessions()).total).toBe(0)
})
