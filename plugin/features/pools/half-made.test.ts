import { expect, test } from 'vitest'
import { TestHive } from '../../core/testing/hive.ts'

const SPEC = { cwd: '/work', title: 'Mine' }

test('a session that was made whole stays, also over a restart', async () => {
  const hive = new TestHive()
  const { id } = await hive.temporary.create(SPEC, 'key')
  await hive.restart()
  expect([(await hive.temporary.create(SPEC, 'key')).id, [...hive.archived]]).toEqual([id, []])
})

test('a session whose making fails is archived', async () => {
  const hive = new TestHive()
  hive.whileCreating = () => Promise.reject(new Error('No title'))
  await expect(hive.temporary.create(SPEC)).rejects.toThrow('No title')
  await hive.settle()
  expect([...hive.archived]).toEqual(['fresh-1'])
})

test('a session that a crash left half made is archived, and the same request makes another', async () => {
  const hive = new TestHive()
  hive.whileCreating = () => new Promise(() => {})
  void hive.temporary.create(SPEC, 'key')
  await expect.poll(() => hive.made).toHaveLength(1)
  hive.whileCreating = undefined
  await hive.restart()
  expect([(await hive.temporary.create(SPEC, 'key')).id, [...hive.archived]]).toEqual(['fresh-2', ['fresh-1']])
})

test('no session is begun while the ledger cannot be written', async () => {
  const hive = new TestHive()
  await hive.pass(1)
  hive.ledger.db.exec('PRAGMA query_only = ON')
  await expect(hive.temporary.create(SPEC)).rejects.toMatchObject({ code: 'LEDGER_UNWRITABLE' })
  hive.ledger.db.exec('PRAGMA query_only = OFF')
  expect(hive.made).toEqual([])
})
