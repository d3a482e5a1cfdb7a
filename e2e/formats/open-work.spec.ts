import { join } from 'node:path'
import { allInputs, occurrences } from '../relays/helpers.ts'
import { test as base, expect, gate, TestHost } from '../support/index.ts'
import { contentsOf, recordedContents } from './contents.ts'
import { createWorkspaces, FIXTURE, load, put, writeSessions } from './open-work.ts'

const stored = recordedContents(FIXTURE)

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  unstarted: async ({}, use) => {
    const host = await TestHost.create()
    await use(host)
    await host.dispose()
  },
})

for (const [name, tag, files] of [
  ['ledger', ['@main'], { 'ledger.sqlite': 'ledger.sqlite', 'ledger.sqlite-wal': 'ledger.sqlite-wal' }],
  ['backup', [], { 'ledger.sqlite': 'backup.sqlite' }],
] as const) {
  test(`a released ${name} opens whole, and its open work finishes`, { tag }, async ({ unstarted: host }) => {
    test.slow()
    createWorkspaces()
    writeSessions(host.home, JSON.parse(load('sessions.json').toString()))
    for (const [file, source] of Object.entries(files)) put(join(host.home, 'session-hive', file), load(source))
    const looked = gate()
    const sessions = Object.fromEntries(
      Object.entries(stored.sessions).map(([title, id]) => [
        title,
        host.adopt(id, title).always(looked.hold(`${title} has finished.`)),
      ]),
    )
    const { api } = await host.boot()

    await test.step('nothing is lost, and nothing has ended', async () => {
      const opened = await contentsOf(api)
      // Open work is taken up at once, which changes its state and its times.
      const lasting = ({ state, timeline, usage, ...rest }) => ({
        ...rest,
        usage: { tokens: usage.tokens },
      })
      expect(opened.relays).toMatchObject(stored.relays.map(relay => (relay.endedAt ? relay : lasting(relay))))
      // A chain that had ended opens again while its digest is read.
      const lastingOfChain = ({ usage, state, endedAt, ...chain }) => (endedAt ? chain : { ...chain, state })
      expect(opened.chains).toMatchObject(stored.chains.map(lastingOfChain))
      for (const { blocks, ...item } of stored.inbox.filter(({ kind }) => kind !== 'attention'))
        expect(opened.inbox.find(({ id }) => id === item.id)).toMatchObject(item)
      expect(opened.pages).toMatchObject(stored.pages)
    })

    looked.open()
    const waiting = stored.inbox.filter(({ kind }) => kind === 'hold' || kind === 'page')
    expect(waiting.map(({ detail }) => detail.reason ?? 'page').sort()).toEqual([
      'page',
      'stopped',
      'tokens',
      'workspace',
    ])
    for (const { id, kind } of waiting)
      await api.answerItem(id, kind === 'hold' ? { decision: 'allow' } : { data: 1, summary: 'Ship it today' })

    const outcomes = async () => (await api.listRelays()).items.map(one => [one.text, one.reply?.text ?? one.state])
    const titleOf = (id: string) => Object.values(sessions).find(session => session.id === id).title
    await expect
      .poll(outcomes)
      .toEqual(stored.relays.map(one => [one.text, one.reply?.text ?? `${titleOf(one.to)} has finished.`]))

    for (const [title, ...texts] of [
      ['Manager', 'Helper has finished.'],
      ['Gatherer', 'The gathered result.', 'Helper has finished.'],
      ['Reader', 'The unread result.'],
      ['Crosser', 'Far has finished.'],
      ['Spender', 'Quick has finished.'],
      ['Asker', 'Ship it today'],
    ]) {
      await sessions[title].shown(texts.at(-1))
      const inputs = await allInputs(host, sessions[title])
      for (const text of texts) expect(occurrences(inputs, text), `${title} reads "${text}" once`).toBe(1)
    }
    // A fence holds the task itself, where other mail only names it.
    const given = (await sessions.Helper.events('user/message')).map(event => event.data.content[0].text)
    expect(['Working task', 'Queued task'].map(task => occurrences(given, `\n${task}\n`))).toEqual([1, 1])
  })
}
