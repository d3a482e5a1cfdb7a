// Runs the tutorial as it is written. Its `console` blocks install the plugin, which the install tests cover.

import { execFile } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { eventually, expect, test, withUsage } from '../support/index.ts'
import { repository, shell } from '../worktrees/support.ts'

const ROOT = join(import.meta.dirname, '../..')
const blocks = [...readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8').matchAll(/^```(sh|yaml)\n(.*?)^```/gms)]

test('the tutorial works from its first command to its last', async ({ bootHost }) => {
  const host = await bootHost()
  const project = repository(host.workspace())
  host.model.otherwise(({ input }) => {
    const file = /Write (\w+\.md) for this project/.exec(input)?.[1]
    const writes = file && !input.includes('Check that')
    return withUsage(writes ? shell(`echo Written > ${file}`) : 'Done.', { input: 100_000, output: 1000 })
  })

  const bin = host.workspace('bin')
  mkdirSync(bin, { recursive: true })
  writeFileSync(join(bin, 'session-hive'), `#!/bin/sh\nexec "${process.execPath}" "${ROOT}/dist/cli.mjs" "$@"\n`, {
    mode: 0o755,
  })
  const env = { PATH: `${bin}:${process.env.PATH}`, SESSION_HIVE_URL: host.url }
  const printed = []
  async function run(script) {
    const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', script], { cwd: project.folder, env })
    printed.push(stdout + stderr)
  }
  async function setPrices(patch) {
    const path = join(host.home, 'profiles/web/cordis.patch.yml')
    // In one step, or DSH may read the file while it is empty.
    writeFileSync(`${path}.new`, patch)
    renameSync(`${path}.new`, path)
    await eventually(
      async () => Object.keys((await host.api.getBudgets().catch(() => ({ prices: {} }))).prices).length > 0,
    )
  }

  for (const [, language, text] of blocks) {
    if (text.includes('prices:')) await setPrices(text)
    else if (language === 'yaml') writeFileSync(join(project.folder, 'nightly.yaml'), text)
    else if (!text.includes('<id>')) await run(text)
    else
      for (const { id } of (await host.api.listInbox({ kind: 'review' })).items) await run(text.replaceAll('<id>', id))
  }

  expect([project.read('USAGE.md'), project.read('FAQ.md')]).toEqual(['Written\n', 'Written\n'])
  expect(printed.join('\n')).toContain('+Written')
  // The first task and the plan's three. The second run started none.
  expect((await host.api.listRelays()).items.map(relay => relay.state)).toEqual(Array(4).fill('replied'))
  expect((await host.api.getBudgets()).today.cost).toBeGreaterThan(0)
})
