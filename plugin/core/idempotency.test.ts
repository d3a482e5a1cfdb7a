import { createHash } from 'node:crypto'
import { DatabaseSync } from 'node:sqlite'
import { afterEach, expect, test, vi } from 'vitest'
import { Ledger } from '../ledger/ledger.ts'
import { migrate } from '../ledger/migrations.ts'
import { openMemoryLedger } from '../ledger/open.ts'
import { idempotent, KEY_KEPT_MS } from './idempotency.ts'
import { TestHive } from './testing/hive.ts'

afterEach(() => void vi.useRealTimers())

function counting(ledger = openMemoryLedger(), scope = 'session') {
  const once = idempotent(ledger, scope)
  let made = 0
  return async (key, request = {}) => (await once(key, request, async remember => remember([`made-${++made}`])))[0]
}

test('repeats create nothing, even at the same moment, and a key serves one request', async () => {
  const create = counting()
  expect(await Promise.all([create('a'), create('a'), create('a')])).toEqual(['made-1', 'made-1', 'made-1'])
  expect([await create('b'), await create(undefined), await create(undefined)]).toEqual(['made-2', 'made-3', 'made-4'])
  await expect(create('a', { title: 'Other' })).rejects.toMatchObject({ code: 'IDEMPOTENCY_CONFLICT' })
})

test('a request that fails leaves its key free for the repeat that waits behind it', async () => {
  const once = idempotent(openMemoryLedger(), 'session')
  const failing = once('a', {}, () => Promise.reject(new Error('No such folder')))
  const repeat = once('a', {}, async remember => remember(['second']))
  await expect(failing).rejects.toThrow('No such folder')
  expect(await repeat).toEqual(['second'])
})

test('a key expires once it has long been unused, unless it belongs to a chain', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const hive = new TestHive()
  const send = async () => (await hive.do('launch', { to: ['worker'], text: 'Go' }, { idempotencyKey: 'a' }))[0].id
  const create = counting(hive.ledger)
  const [sent, , inUse] = [await send(), await create('a'), await create('b')]
  vi.setSystemTime(Date.now() + KEY_KEPT_MS - 1)
  await create('b')
  vi.setSystemTime(Date.now() + 2)
  await create('c')
  expect(hive.ledger.values('SELECT key FROM idempotencyKeys').flat().sort()).toEqual([
    'relays:a',
    'session:b',
    'session:c',
  ])
  expect([await send(), await create('b')]).toEqual([sent, inUse])
})

test('a send is the same with its defaults spelled out, and another with another text', async () => {
  const hive = new TestHive()
  const send = more => hive.do('launch', { to: ['worker'], text: 'Go', ...more }, { idempotencyKey: 'a' })
  const [[first], [second]] = await Promise.all([send(), send({ mode: 'followup', expectReply: true, wait: true })])
  expect(second.id).toBe(first.id)
  await expect(send({ text: 'Stay' })).rejects.toMatchObject({ code: 'IDEMPOTENCY_CONFLICT' })
})

test('the keys of sessions and agents in format 2 still give what they made', async () => {
  const db = new DatabaseSync(':memory:')
  migrate(db, 2)
  const insert = db.prepare('INSERT INTO createdSessions VALUES (?, ?, ?)')
  const fingerprint = createHash('sha256').update('{}').digest('hex')
  insert.run('a', fingerprint, 'session-1')
  insert.run('agent:a', fingerprint, 'agent-0123456789ab')
  insert.run('agent:b', fingerprint, 'session-2')
  migrate(db)
  const ledger = new Ledger(db)
  const [session, agent] = [counting(ledger), counting(ledger, 'agent')]
  expect([await session('a'), await agent('a'), await session('agent:b')]).toEqual([
    'session-1',
    'agent-0123456789ab',
    'session-2',
  ])
  await expect(session('a', { title: 'Other' })).rejects.toMatchObject({ code: 'IDEMPOTENCY_CONFLICT' })
})
