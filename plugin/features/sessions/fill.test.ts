import { expect, test } from 'vitest'
import { TestHive } from '../../core/testing/hive.ts'

test('a session that is archived while the host lists its sessions stays archived', async () => {
  const hive = new TestHive()
  hive.session('old')
  await hive.settle()
  const { participants } = hive.agentKind
  const listed = Promise.withResolvers()
  hive.agentKind.participants = async () => {
    const stale = structuredClone(await participants.call(hive.agentKind))
    await listed.promise
    return stale
  }
  await hive.restart()
  await hive.sessions.archive('old')
  listed.resolve()
  await hive.sessions.upToDate()
  expect(hive.sessions.get('old').archived).toBe(true)
})
