import { globSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from '../support/index.ts'
import { repository, task, worker } from './support.ts'

test('a worktree that a kill left without its session is given to it, or removed if DSH lost it', async ({
  bootHost,
}) => {
  const host = await bootHost()
  const repo = repository(host.workspace())
  const [kept, lost] = [await worker(host, repo.folder, 'Kept'), await worker(host, repo.folder, 'Lost')]
  await host.stop()
  const ledger = new DatabaseSync(join(host.home, 'session-hive/ledger.sqlite'))
  ledger.exec('UPDATE worktrees SET sessionId = NULL')
  ledger.close()
  for (const folder of globSync(join(host.home, 'sessions/*', lost.id))) rmSync(folder, { recursive: true })
  await host.start()

  await expect.poll(() => repo.leftovers().join('\n')).not.toMatch(/lost/i)
  expect(await task(host, kept, 'echo b > b.txt')).toMatchObject({ state: 'replied', changes: { fileCount: 1 } })
})
