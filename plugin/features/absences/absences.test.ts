import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { HiveError } from '../../../lib/contract/errors.ts'
import { finish, launchAll, TestHive } from '../../core/testing/hive.ts'

async function poolWithoutFolder() {
  const cwd = mkdtempSync(join(tmpdir(), 'hive-absent-'))
  const hive = new TestHive()
  onTestFinished(() => hive.dispose().then(() => rmSync(cwd, { recursive: true, force: true })))
  await hive.pools.create({ name: 'crew', cwd, size: 2 })
  rmSync(cwd, { recursive: true })
  hive.whileCreating = () => {
    if (hive.pools.get('crew').cwd === cwd && !existsSync(cwd))
      throw new HiveError('INVALID_ARGUMENT', 'No folder', { details: { reason: 'NO_FOLDER', path: cwd } })
  }
  const ids = await launchAll(hive, 'pool:crew', ['One', 'Two', 'Three'])
  const [item, ...more] = hive.ledger.inbox.openOfKind('attention')
  expect([item.detail.cause, more]).toEqual([expect.stringContaining(cwd), []])
  for (const id of ids) expect(hive.relay(id)).toMatchObject({ state: 'queued', blocker: { itemId: item.id } })

  async function finishAll() {
    await hive.settle()
    for (const _ of ids) {
      const next = ids.map(id => hive.relay(id)).find(({ state, to }) => state === 'queued' && to !== 'pool:crew')
      await finish(hive.session(next.to))
    }
    return ids.map(id => hive.relay(id).state)
  }
  return { hive, cwd, finishAll }
}

test("a pool's tasks wait for its folder, with one item, and go on when it is back", async () => {
  const { hive, cwd, finishAll } = await poolWithoutFolder()
  mkdirSync(cwd)
  await hive.worktrees.look()
  expect(await finishAll()).toEqual(['replied', 'replied', 'replied'])
  expect(hive.ledger.inbox.openOfKind('attention')).toEqual([])
})

test('they also go on when the pool is given another folder', async () => {
  const { hive, finishAll } = await poolWithoutFolder()
  await hive.pools.update('crew', { cwd: '/elsewhere' })
  expect(await finishAll()).toEqual(['replied', 'replied', 'replied'])
})
