import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { allInputs, occurrences } from '../relays/helpers.ts'
import { test as base, expect, gate, TestHost } from '../support/index.ts'
import { contentsOf, recordedContents } from './contents.ts'
import {
  AGENT,
  createWorkspaces,
  fixtureOf,
  KEY,
  load,
  NOTES,
  PLAN,
  put,
  REVIEWER,
  writeSessions,
} from './open-work.ts'

const LEDGER = { 'ledger.sqlite': 'ledger.sqlite', 'ledger.sqlite-wal': 'ledger.sqlite-wal' }
const BACKUP = { 'ledger.sqlite': 'backup.sqlite' }

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  unstarted: async ({}, use) => {
    const host = await TestHost.create()
    await use(host)
    await host.dispose()
  },
})

for (const [format, name, tag, files] of [
  [1, 'ledger', [], LEDGER],
  [1, 'backup', [], BACKUP],
  [2, 'ledger', ['@main'], LEDGER],
  [2, 'backup', [], BACKUP],
] as const) {
  test(`a ${name} of format ${format} opens whole, and its open work finishes`, { tag }, async ({
    unstarted: host,
  }) => {
    test.slow()
    const fixture = fixtureOf(format)
    const stored = recordedContents(fixture)
    createWorkspaces()
    writeSessions(host.home, JSON.parse(load(fixture, 'sessions.json').toString()))
    for (const [file, source] of Object.entries(files))
      put(join(host.home, 'session-hive', file), load(fixture, source))
    const looked = gate()
    const sessions = Object.fromEntries(
      Object.entries(stored.sessions).map(([title, id]) => [
        title,
        host.adopt(id, title).always(looked.hold(`${title} has finished.`)),
      ]),
    )
    host.model.otherwise(looked.hold('A coder has finished.'))
    const { api } = await host.boot()

    await test.step('nothing is lost, and nothing has ended', async () => {
      const opened = await contentsOf(api)
      // Open work is taken up at once, which changes its state, its blocker and its times.
      const lasting = ({ state, blocker, timeline, usage, ...rest }) => ({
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

    if (format >= 2) {
      await test.step('pools, plans and agents are there, and a repeated request creates nothing', async () => {
        const { pools, plans, agents } = await contentsOf(api)
        const settings = ({ queued, working, ...pool }) => pool
        expect(pools).toMatchObject(stored.pools.map(settings))
        const declared = ({ tasks, ...plan }) => ({ ...plan, tasks: tasks.map(({ state, ...task }) => task) })
        expect(plans).toMatchObject(stored.plans.map(declared))
        expect(agents).toEqual(stored.agents)
        expect((await api.createSession(REVIEWER, KEY)).id).toBe(stored.sessions.Reviewer)
        expect(JSON.stringify(await api.addAgent(AGENT, KEY))).toContain(stored.agents[0].id)
        expect((await api.runPlan(PLAN, KEY)).started).toEqual([])
        await expect(api.runPlan({ ...PLAN, again: true }, KEY)).rejects.toMatchObject({ code: 'IDEMPOTENCY_CONFLICT' })
      })
    }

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
    const takers = {
      ...Object.fromEntries(Object.values(sessions).map(({ id, title }) => [id, title])),
      'pool:crew': 'Helper',
    }
    const titleOf = (id: string) => takers[id] ?? 'A coder'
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
    if (format < 2) return

    expect(occurrences([(await sessions.Reviewer.shown('Review the parser')).input], 'A coder has finished.')).toBe(2)
    const [, path] = /read-only copies:\n- (".*")/.exec((await sessions.Helper.shown('Read the notes')).input)
    expect(readFileSync(JSON.parse(path), 'utf8')).toBe(NOTES)
  })
}
