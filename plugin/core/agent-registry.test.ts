// A second kind of agent, added with one call, gets all that the default kind does.

import { expect, test } from 'vitest'
import { TestClock } from './testing/clock.ts'
import { TestHive } from './testing/hive.ts'
import { TestKind } from './testing/kind.ts'

class OtherKind extends TestKind {
  capabilities = { reportsUsage: false, hasLocalFolder: true, repliesByText: true }
  archivedMessage = 'has left.'
  makesOnLookup = false
  guardSteps = undefined
  owns = id => id.startsWith('other-')
  agentNames = () => ['Codex']

  async createSession(spec) {
    this.made.push(spec)
    return { ...this.member(`other-${this.made.length}`, { cwd: spec.cwd }).described }
  }
}

function twoKinds() {
  const kind = new OtherKind(new TestClock())
  const hive = new TestHive({}, { plugIn: ({ agents }) => agents.add(kind), realCrossings: true })
  const create = async spec => kind.member((await hive.sessions.create({ cwd: '/work', agent: ' codex ', ...spec })).id)
  return { hive, kind, create }
}

test('a session is made by the kind that has its agent, takes a task across a restart, and is archived there', async () => {
  const { hive, kind, create } = twoKinds()
  const worker = await create()
  expect([kind.made, hive.made]).toEqual([[{ cwd: '/work', agent: 'Codex' }], []])
  expect(hive.sessions.get(worker.id)).toMatchObject({ status: 'idle', usage: { unknown: true } })
  expect(hive.agents.capabilitiesOf(worker.id)).toMatchObject({ canBeCreated: true, parksBetweenSteps: false })

  const id = await hive.launch(worker.id, 'Count')
  await hive.restart()
  worker.claim()
  worker.end('42')
  await hive.settle()
  expect(hive.relay(id).reply.text).toBe('42')
  expect(hive.sessions.list({ limit: 10 }).items.map(each => each.id)).toEqual([worker.id])
  const { items } = await hive.sessions.transcript(worker.id, { limit: 10 })
  expect(items.map(entry => entry.kind)).toEqual(['mail', 'assistant'])

  await hive.sessions.archive(worker.id)
  expect([[...kind.archived], [...hive.archived]]).toEqual([[worker.id], []])
  await expect(hive.launch(worker.id, 'More')).rejects.toThrow('has left.')
})

test('an agent that no kind has is refused, with the names that there are', async () => {
  const { hive } = twoKinds()
  const spec = { cwd: '/work', agent: 'codx' }
  for (const refused of [hive.sessions.check(spec), hive.sessions.create(spec)]) {
    await expect(refused).rejects.toThrow(/no agent "codx". Use one of: test, .*Codex/)
  }
})

test("its approvals reach the inbox, and the person's answer goes back to it", async () => {
  const { hive, kind, create } = twoKinds()
  const promptId = (await create()).prompt()
  await hive.settle()
  const [item] = hive.ledger.inbox.openOfKind('approval')
  await hive.inbox.answer(item.id, { decision: 'allow' })
  expect(kind.answers.get(promptId)).toEqual({ decision: 'allow' })
})

test('permissions are compared, and passed on as a limit, from one kind to another', async () => {
  const { hive, kind, create } = twoKinds()
  const reader = Object.assign(hive.session('reader'), { permissions: { mode: 'read-only', preset: null } })
  const writer = await create({ permissionsOf: reader.id })
  expect(kind.made).toEqual([{ cwd: '/work', agent: 'Codex', limit: reader.permissions }])
  expect(await hive.sessions.crossings(reader.id, writer.id)).toMatchObject([{ kind: 'permissions' }])
  expect(await hive.sessions.crossings(writer.id, reader.id)).toEqual([])
})
