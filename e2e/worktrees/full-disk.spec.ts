import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, eventually, expect, test } from '../support/index.ts'
import { ended, repository } from './support.ts'

/** The real git, except that a command fails as on a full disk while a file of its name lies beside this one. */
const GIT = `#!/bin/sh
for word; do
  if [ -f "\${0%/*}/$word.full" ]; then
    : > "\${0%/*}/$word.tried"
    echo 'fatal: write error: No space left on device' >&2
    exit 128
  fi
done
exec ${execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()} "$@"
`

test("a full disk delays each step of a pool's worktrees, and fails none", async ({ bootHost }) => {
  const { outputDir } = test.info()
  mkdirSync(outputDir, { recursive: true })
  writeFileSync(join(outputDir, 'git'), GIT, { mode: 0o755 })
  const fill = (command: string) => writeFileSync(join(outputDir, `${command}.full`), '')
  async function makeRoomOnceTried(command: string) {
    await eventually(() => existsSync(join(outputDir, `${command}.tried`)))
    for (const ending of ['full', 'tried']) rmSync(join(outputDir, `${command}.${ending}`))
  }
  const host = await bootHost({ env: { PATH: `${outputDir}:${process.env.PATH}` } })
  const { api, model } = host
  const repo = repository(host.workspace())
  await api.createPool({ name: 'coders', cwd: repo.folder, size: 1, worktree: true })
  model.otherwise(({ input }) => {
    const name = /Write (\w+)/.exec(input)?.[1]
    if (name === 'one') fill('commit-tree')
    return name ? call('write', { file_path: `${name}.txt`, content: name }) : 'Done.'
  })
  const send = async (text: string, after?: string[]) =>
    (await api.sendRelays({ to: ['pool:coders'], text, after })).items[0].id

  fill('add')
  const first = await send('Write one')
  await makeRoomOnceTried('add')
  await makeRoomOnceTried('commit-tree')
  expect(await ended(host, first)).toMatchObject({ state: 'replied', changes: { fileCount: 1 } })

  fill('update-ref')
  const second = await send('Write two', [first])
  await makeRoomOnceTried('update-ref')
  await ended(host, second)

  fill('-D')
  await api.mergeChanges(second)
  expect([repo.read('one.txt'), repo.read('two.txt')]).toEqual(['one', 'two'])
  await makeRoomOnceTried('-D')
  await expect.poll(repo.leftovers).toEqual([])
  expect((await api.listInbox()).items).toEqual([])
})
