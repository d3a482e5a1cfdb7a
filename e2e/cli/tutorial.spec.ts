// Runs the tutorial as it is written. Its `console` blocks install the plugin, which the install tests cover.

import { execFile } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '../support/index.ts'
import { repository, shell } from '../worktrees/support.ts'

const ROOT = join(import.meta.dirname, '../..')
const read = (page: string) => readFileSync(join(ROOT, 'docs', page), 'utf8')
const blocksOf = (page: string) => [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(block => block.slice(1))
const TUTORIAL = read('tutorial.md')

const PROJECT = {
  'package.json': '{ "name": "my-project", "scripts": { "test": "node --test" } }',
  'package-lock.json': '{ "name": "my-project", "lockfileVersion": 3, "packages": { "": { "name": "my-project" } } }',
  'test/first.js': "require('node:assert').ok(true)\n",
}

/** The first claim for the tests is false. */
const WORK = {
  'attempt 2': 'echo "// Passes" > test/second.js',
  'Add tests': 'echo "process.exit(1)" > test/second.js',
  'USAGE.md': 'echo Examples > USAGE.md',
  FAQ: 'echo Questions > FAQ.md',
}

test('the Chinese tutorial has the same commands and files, and the morning takes four commands', () => {
  expect(blocksOf(read('tutorial.zh.md'))).toEqual(blocksOf(TUTORIAL))
  const morning = blocksOf(TUTORIAL.split(/^## .*In the morning$/m)[1])
  expect(morning.flatMap(([, text]) => text.trim().split('\n')).length).toBeLessThanOrEqual(4)
})

test('the tutorial works from its first command to its last', async ({ host, model }) => {
  const project = repository(join(host.workspace(), 'my-project'), PROJECT)
  model.otherwise(({ input }) =>
    input ? shell(Object.entries(WORK).find(([words]) => input.includes(words))[1]) : 'Done.',
  )

  const bin = host.workspace('bin')
  mkdirSync(bin, { recursive: true })
  writeFileSync(join(bin, 'session-hive'), `#!/bin/sh\nexec "${process.execPath}" "${ROOT}/dist/cli.mjs" "$@"\n`, {
    mode: 0o755,
  })
  const env = { PATH: `${bin}:${process.env.PATH}`, SESSION_HIVE_URL: host.url }
  const printed = {}
  async function run(script) {
    const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', script], { cwd: project.folder, env })
    printed[script.trim().split(' ')[1]] = stdout + stderr
  }

  for (const [language, text] of blocksOf(TUTORIAL)) {
    if (language === 'sh') await run(text)
    if (language !== 'yaml') continue
    const [settings] = project.read('plan.yaml').split(/^(?=tasks:)/m)
    if (text.startsWith('tasks:')) writeFileSync(join(project.folder, 'plan.yaml'), settings + text)
    else expect(settings.replace(/^ *#.*\n/gm, '').trim()).toBe(text.trim())
  }
  expect(printed.report).toContain(/drop my-project\/(.*)/.exec(TUTORIAL)[1])
  expect(printed.diff).toMatch(/\+Questions.*\+Examples/s)
  expect(project.git('log', '--format=%s', '-2').split('\n').sort()).toEqual([
    'Add tests for one untested function',
    'Write USAGE.md with three examples',
  ])
  expect([project.read('USAGE.md'), project.read('test/second.js')]).toEqual(['Examples\n', '// Passes\n'])
  expect(project.git('ls-files')).not.toContain('FAQ.md')
  expect(printed.run).toContain(`${host.url}/hive/plans/?name=my-project`)
  expect(printed.run).not.toContain('Not committed')
  expect(printed.report).toMatch(/Cost of this run: \$.*session-hive merge --plan my-project/s)

  // What a newcomer types on the next morning.
  await run('session-hive plans')
  expect(printed.plans).toMatch(/^my-project .* hive\/nightly \(merged\) +2 merged; 1 dropped$/m)
  await expect(run('session-hive merge my-project')).rejects.toThrow('Put --plan before it')
  await expect(run('session-hive report my-project')).rejects.toThrow('write --plan my-project')
  await expect(run('session-hive diff --plan nightly')).rejects.toThrow('one that has run: "my-project"')
  await run('session-hive open my-project --print')
  expect(printed.open).toBe(`${host.url}/hive/plans/?name=my-project\n`)
  writeFileSync(join(project.folder, 'SPEC.md'), '')
  await run('session-hive run plan.yaml --dry-run')
  expect(printed.run).toMatch(/Not committed in .*: SPEC\.md\.$/m)
})
