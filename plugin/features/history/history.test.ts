import { copyFileSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { Chain, Graph, Relay } from '../../../lib/contract/relays.ts'
import { LEDGER_FILE, openLedger, openMemoryLedger } from '../../ledger/open.ts'
import { addToTotal, UNKNOWN_USE } from '../money/queries.ts'
import { createHistory } from './index.ts'
import { indexSomeRelays } from './relay-index.ts'
import { addChain, addRelay, viewOn } from './testing/rows.ts'
import { DAY_MS } from './upkeep.ts'

const sessions = { get: () => undefined, titleOf: id => (id === 'user' ? id : `The ${id}`) }

function setUp(config = {}, ledger = openMemoryLedger()) {
  const faults = []
  const history = createHistory({
    ledger,
    snapshot: () => viewOn(ledger, sessions, config),
    sessions,
    config,
    report: fault => faults.push(fault),
  })
  onTestFinished(() => {
    history.dispose()
    ledger.close()
    expect(faults).toEqual([])
  })
  const ids = query => history.relays({ limit: 100, ...query }).items.map(relay => relay.id)
  return { ledger, history, ids }
}

function allPages(list, query) {
  const items = []
  let cursor: string | undefined
  do {
    const page = list({ ...query, cursor })
    items.push(...page.items)
    cursor = page.nextCursor ?? undefined
  } while (cursor)
  return items.map(item => item.id)
}

const runUpkeep = () => vi.advanceTimersByTime(5000)
const raise = (ledger, kind, chainId) =>
  ledger.inbox.raise({ kind, chainId, sessionId: 'lead', title: 'An item', detail: {}, createdAt: 0 })

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

describe('views', () => {
  it('gives a relay whole, or brief and marked as clipped', () => {
    const { ledger, history } = setUp()
    const { id } = addRelay(ledger, { text: 'Short\0task', reply: '😀'.repeat(400) })
    expect(Relay.parse(history.relay(id))).toMatchObject({ toTitle: 'The worker', clipped: false })
    expect(history.relay(id, { brief: true })).toMatchObject({
      text: 'Short\0task',
      reply: { text: `${'😀'.repeat(280)}…` },
      clipped: true,
    })
  })

  it('keeps an empty reply in a brief view', () => {
    const { ledger, history } = setUp()
    expect(history.relay(addRelay(ledger, { reply: '' }).id, { brief: true }).reply).toEqual({ text: '', late: false })
  })

  it('tells the four states of a chain apart', () => {
    const { ledger, history } = setUp()
    const chains = [{ stopped: true }, {}, { endedAt: null }, { endedAt: null }].map(row => addChain(ledger, row))
    raise(ledger, 'hold', chains[2].id)
    raise(ledger, 'page', chains[3].id)
    ledger.inbox.close(raise(ledger, 'hold', chains[3].id), 'answered', 1)
    expect(chains.map(({ id }) => Chain.parse(history.chain(id)).state)).toEqual(['stopped', 'ended', 'held', 'open'])
    expect(allPages(history.chains, { limit: 1, state: 'open' })).toEqual([chains[3].id, chains[2].id])
    expect(allPages(history.chains, { limit: 1, state: 'ended' })).toEqual([chains[1].id, chains[0].id])
  })

  it('refuses an unknown id and a cursor that it never gave', () => {
    const { history } = setUp()
    for (const read of [history.relay, history.chain, history.graph, id => history.exportChain(id, 'json')])
      expect(() => read('nope')).toThrow(expect.objectContaining({ code: 'NOT_FOUND' }))
    for (const list of [history.relays, history.chains])
      expect(() => list({ limit: 1, cursor: '1 OR 1' })).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT' }))
  })
})

describe.each([
  ['before indexing', () => {}],
  ['after indexing', runUpkeep],
])('lists, %s', (_when, settle) => {
  it('applies each filter, alone and together, newest first', () => {
    const { ledger, ids } = setUp()
    addRelay(ledger, { id: 'a', sender: 'x', target: 'y', callId: 'call "1"' })
    addRelay(ledger, { id: 'b', sender: 'y', target: 'z', state: 'failed', chainId: 'other' })
    addRelay(ledger, { id: 'c', sender: 'x', target: 'z', state: 'working' })
    settle()
    expect(ids({})).toEqual(['c', 'b', 'a'])
    expect(ids({ session: 'y' })).toEqual(['b', 'a'])
    expect(ids({ session: 'Y' })).toEqual([])
    expect(ids({ from: 'x' })).toEqual(['c', 'a'])
    expect(ids({ from: 'x', to: 'z' })).toEqual(['c'])
    expect(ids({ chain: 'other' })).toEqual(['b'])
    expect(ids({ call: 'call "1"' })).toEqual(['a'])
    expect(ids({ state: 'open' })).toEqual(['c'])
    expect(ids({ state: 'working', q: 'task' })).toEqual(['c'])
    expect(ids({ state: 'ended' })).toEqual(['b', 'a'])
    expect(ids({ state: 'ended', to: 'z' })).toEqual(['b'])
    expect(ids({ state: 'failed', session: 'z', q: 'task' })).toEqual(['b'])
  })

  it.each([
    ['INVOICE', ['en']],
    ['voic', ['en']],
    ['parser  rounding', ['en']],
    ['ｐａｒｓｅｒ', ['en']],
    ['发', ['zh']],
    ['发票', ['zh']],
    ['发票解析器', ['zh']],
    ['票发', []],
    ['查api', ['zh']],
    ['🐝', ['zh']],
    ['100%', ['signs']],
    ['"', ['signs']],
    ['NEAR(a*', ['signs']],
    ['_', ['signs']],
    ['invoice OR 发票', []],
    ['inv%ce', []],
  ])('finds %j as plain text', (q, found) => {
    const { ledger, ids } = setUp()
    addRelay(ledger, { id: 'en', text: 'Review the invoice parser', reply: 'Rounding\r\nis wrong' })
    addRelay(ledger, { id: 'zh', text: '请检查API和发票解析器🐝' })
    addRelay(ledger, { id: 'signs', text: 'say "100%" NEAR(a* b_c)' })
    settle()
    expect(ids({ q })).toEqual(found)
  })

  it('finds a word at the end of a very long text, and shows the passage', () => {
    const { ledger, history, ids } = setUp()
    const varied = Array.from({ length: 60_000 }, (_, n) => String.fromCharCode(0x4e00 + (n % 20_000))).join('')
    addRelay(ledger, { id: 'long', reply: `${varied} The Needle is here` })
    settle()
    expect(history.relays({ limit: 5, q: 'needle', brief: true }).items[0].match).toMatch(/^….*The Needle is here$/)
    expect(ids({ q: 'haystack' })).toEqual([])
  })

  it('pages without a gap or a repeat while relays arrive', () => {
    const { ledger, history } = setUp()
    const sent = Array.from({ length: 250 }, (_, n) => addRelay(ledger, { state: n % 7 ? 'replied' : 'queued' }).id)
    const growing = query => {
      const page = history.relays(query)
      addRelay(ledger)
      settle()
      return page
    }
    expect(allPages(growing, { limit: 40, q: 'task', session: 'lead' })).toEqual(sent.toReversed())
  })
})

describe('search', () => {
  it('finds any part of any text once it is indexed', async () => {
    const { ledger, ids } = setUp()
    const character = fc.constantFrom(...'abcAB12 "\'*%_-:(^\\\n\0发票é😀Σ，')
    await fc.assert(
      fc.property(fc.array(character, { minLength: 1, maxLength: 30 }), fc.nat(29), fc.nat(12), (text, at, length) => {
        const { id } = addRelay(ledger, { text: text.join('') })
        runUpkeep()
        expect(ids({ q: text.slice(at, at + length).join('') })[0]).toBe(id)
      }),
      { numRuns: 300, seed: 1 },
    )
    expect(ledger.all('SELECT * FROM unindexedRelays')).toEqual([])
  })

  it('indexes a backlog within one transaction, as a bulk import does', () => {
    const { ledger, ids } = setUp()
    const sent = Array.from({ length: 300 }, (_, n) => addRelay(ledger, { text: `task ${n}.` }).id)
    ledger.transaction(() => {
      while (indexSomeRelays(ledger));
    })
    expect(ledger.all('SELECT * FROM unindexedRelays')).toEqual([])
    expect(ids({ q: '123.' })).toEqual([sent[123]])
  })

  it('finds a result that came after its relay was indexed', () => {
    const { ledger, ids } = setUp()
    const relay = addRelay(ledger, { state: 'cancelled' })
    runUpkeep()
    ledger.relays.setText(relay, 'lateResult', 'Finished anyway')
    expect(ids({ q: 'task anyway' })).toEqual([relay.id])
    runUpkeep()
    expect(ids({ q: 'task anyway' })).toEqual([relay.id])
  })

  it('ends a page early where the texts are huge, and loses none', () => {
    const { ledger, history } = setUp()
    const sent = Array.from({ length: 20 }, () => addRelay(ledger, { text: 'word '.repeat(50_000) }).id)
    expect(history.relays({ limit: 100 }).items.length).toBeLessThan(20)
    expect(history.relays({ limit: 100, brief: true }).items).toHaveLength(20)
    expect(allPages(history.relays, { limit: 100, q: 'word' })).toEqual(sent.toReversed())
  })
})

it('sorts chains by tokens across pages, ties included', () => {
  const { ledger, history } = setUp()
  for (const [id, tokens] of Object.entries({ a: 5, b: 90, c: 5, d: 0, e: 5 })) addChain(ledger, { id, tokens })
  addChain(ledger, { id: 'mine', tokens: 7, sender: 'user' })
  expect(allPages(history.chains, { limit: 2, sort: 'tokens' })).toEqual(['b', 'mine', 'e', 'c', 'a', 'd'])
  expect(allPages(history.chains, { limit: 2, from: 'user' })).toEqual(['mine'])
})

it('sorts chains by what could be priced, and then by tokens', () => {
  const prices = { Cheap: { input: 1, output: 1 }, dear: { input: 9, cachedInput: 0, output: 9 } }
  const { ledger, history } = setUp({ prices: { ...prices, 'other/cheap': { input: 50, output: 50 } } })
  for (const [id, provider, model, input, cachedInput, reportedCost = 0] of [
    ['many tokens', 'usual', 'cheap', 80, 0],
    ['dear model', 'usual', 'DEAR', 10, 5000],
    ['dear provider', 'other', 'cheap', 3, 0],
    ['cached', 'usual', 'cheap', 1, 99],
    ['by its agent', 'usual', 'new', 1, 0, 1000],
    ['unpriced', 'usual', 'new', 900, 0],
    ['less unpriced', 'usual', 'new', 2, 0],
  ]) {
    addChain(ledger, { id, tokens: input })
    addToTotal(ledger, id, id, { ...UNKNOWN_USE, provider, model, input, cachedInput, reportedCost })
  }
  expect(allPages(history.chains, { limit: 1, sort: 'cost', from: 'lead' }).join()).toBe(
    'by its agent,dear provider,cached,dear model,many tokens,unpriced,less unpriced',
  )
})

describe('graph', () => {
  it('merges parallel relays, and shows the state that most needs a look', () => {
    const { ledger, history } = setUp()
    addRelay(ledger, { sender: 'user', target: 'lead', state: 'waiting' })
    for (const state of ['failed', 'held', 'working', 'replied']) addRelay(ledger, { state })
    addRelay(ledger, { target: 'mended', state: 'failed', retriedAs: 'again' })
    addRelay(ledger, { target: 'mended' })
    const { nodes, edges } = Graph.parse(history.graph())
    expect(nodes.map(node => node.title)).toEqual(['user', 'The lead', 'The worker', 'The mended'])
    expect(edges).toMatchObject([
      { from: 'user', to: 'lead', count: 1, state: 'waiting' },
      { to: 'worker', count: 4, open: 2, failed: 1, state: 'held' },
      { to: 'mended', count: 2, failed: 0, state: 'replied' },
    ])
  })

  it('lets the reply to a task that was sent after a failure stand for the edge, and still counts the failure', () => {
    const { ledger, history } = setUp()
    const now = Date.now()
    for (const [target, createdAt] of [
      ['asked again', now + 1],
      ['asked alongside', now - 1],
    ]) {
      addRelay(ledger, { target, state: 'failed', createdAt: now - 2, endedAt: now })
      addRelay(ledger, { target, createdAt })
    }
    expect(history.graph().edges).toMatchObject([
      { state: 'replied', failed: 1 },
      { state: 'failed', failed: 1 },
    ])
  })

  it('keeps what is open however old, and shows an old chain only when asked', () => {
    const { ledger, history } = setUp()
    addRelay(ledger, { target: 'slow', state: 'working' })
    for (let n = 0; n < 400; n++) addRelay(ledger, { chainId: 'old' })
    addChain(ledger, { id: 'old' })
    vi.setSystemTime(Date.now() + 2 * DAY_MS)
    expect(history.graph().edges).toMatchObject([{ to: 'slow' }])
    expect(history.graph('old').edges).toMatchObject([{ to: 'worker', count: 400 }])
  })
})

it('exports a chain whole, with its texts kept as text', () => {
  const { ledger, history } = setUp()
  const text = '````\n# Not a heading\n![x](https://example.com/x.png)'
  addChain(ledger, { id: 'chain', label: '<b>[x](y)' })
  addRelay(ledger, { text, reply: '完成' })
  const markdown = history.exportChain('chain', 'markdown')
  expect(markdown).toContain('# Chain: \\<b\\>\\[x\\](y)\n')
  expect(markdown).toContain(`\`\`\`\`\`text\n${text}\n\`\`\`\`\`\n`)
  expect(JSON.parse(history.exportChain('chain', 'json')).relays).toMatchObject([{ text, reply: { text: '完成' } }])
})

it('backs up a private copy that opens as a ledger, while relays are written', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hive-backup-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const { ledger, history } = setUp({}, openLedger(join(folder, 'live')))
  const { id } = addRelay(ledger, { text: 'keep me' })
  const copying = history.backup(async copy => copyFileSync(copy, join(folder, LEDGER_FILE)))
  for (let n = 0; n < 20; n++) await Promise.resolve(addRelay(ledger))
  await copying
  expect(readdirSync(ledger.place.scratch)).toEqual([])
  expect(statSync(join(folder, LEDGER_FILE)).mode & 0o777).toBe(0o600)
  expect(setUp({}, openLedger(folder)).ids({ q: 'keep' })).toEqual([id])
})

describe('failures', () => {
  const failures = history => allPages(history.failures, { limit: 2 })
  const fail = (ledger, fields) =>
    addRelay(ledger, { state: 'failed', errorCode: 'TARGET_FAILED', errorMessage: 'No', ...fields })

  it('stand until their own task is dealt with, however much has happened since', () => {
    const { ledger, history } = setUp()
    const [ada, bo, cy, di] = ['ada', 'bo', 'cy', 'di'].map(target => fail(ledger, { target, text: `For ${target}` }))
    expect(failures(history)).toEqual([di.id, cy.id, bo.id, ada.id])

    const handedOver = addRelay(ledger, { target: 'bo', text: 'For ada', retryOf: ada.id })
    ledger.relays.update(ada, { retriedAs: handedOver.id })
    addRelay(ledger, { target: 'bo', kind: 'notice' })
    addRelay(ledger, { target: 'bo', chainId: 'another' })
    addRelay(ledger, { target: 'cy', text: 'Once more, and slowly' })
    addRelay(ledger, { target: 'ed', text: 'For di' })
    for (let n = 0; n < 400; n++) addRelay(ledger)
    expect(failures(history)).toEqual([bo.id])

    vi.setSystemTime(Date.now() + DAY_MS)
    expect(failures(history)).toEqual([])
  })

  it("are not dealt with by a task that was already sent, or by the person's next one", () => {
    const { ledger, history } = setUp()
    const early = fail(ledger, { endedAt: Date.now() + 5 })
    addRelay(ledger)
    const own = fail(ledger, { sender: 'user' })
    addRelay(ledger, { sender: 'user' })
    expect(failures(history)).toEqual([own.id, early.id])
  })
})

it('finds a chain by the words of its label, its id, or the id of one of its relays', () => {
  const { ledger, history } = setUp()
  const [plain, wide] = ['Fix 100% of the Parser', '整理 ＡＰＩ Étude'].map(label => addChain(ledger, { label }).id)
  const relay = addRelay(ledger, { chainId: wide })
  const found = q => history.chains({ limit: 10, q }).items.map(chain => chain.id)
  expect(['parser FIX', '%', plain.toUpperCase()].map(found)).toEqual([[plain], [plain], [plain]])
  expect(['整理', 'api étude', relay.id].map(found)).toEqual([[wide], [wide], [wide]])
  expect(found('parser 整理')).toEqual([])
})

describe('retention', () => {
  const mail = (chainId, state) => ({
    ...{ id: `mail-${state}`, sessionId: 'lead', kind: 'digest', mode: 'followup', refusals: 0, rank: 0 },
    ...{ chainId, state },
  })
  const ageThreeDays = () => {
    runUpkeep()
    vi.setSystemTime(Date.now() + 3 * DAY_MS)
    vi.advanceTimersByTime(DAY_MS / 12)
  }

  it('removes an old chain with all that hangs on it', () => {
    const { ledger } = setUp({ retentionDays: 2 })
    addChain(ledger, { id: 'chain' })
    for (let n = 0; n < 120; n++) addRelay(ledger)
    ledger.mail.add(mail('chain', 'read'))
    ledger.batches.add({ id: 'batch', reader: 'lead', chainId: 'chain', gather: 'auto', windowMs: 1 })
    ledger.idempotencyKeys.store('relays', { key: 'key', fingerprint: '', chainId: 'chain', ids: [], usedAt: 0 })
    ledger.inbox.close(raise(ledger, 'result', 'chain'), 'dismissed', 1)
    ageThreeDays()
    for (const table of ['chains', 'relays', 'relayTexts', 'relayIndex', 'mail', 'batches', 'idempotencyKeys', 'inbox'])
      expect(ledger.all(`SELECT * FROM ${table}`), table).toEqual([])
  })

  it.each([
    ['ended lately', ledger => ledger.chains.update(ledger.chains.get('chain'), { endedAt: Date.now() + 2 * DAY_MS })],
    ['has an open relay', ledger => addRelay(ledger, { state: 'queued' })],
    ['has an unread outcome', ledger => addRelay(ledger, { delivery: { kind: 'unread' } })],
    ['has unread mail', ledger => ledger.mail.add(mail('chain', 'pending'))],
    ['has kept mail', ledger => ledger.mail.add(mail('chain', 'kept'))],
    ['has an open inbox item', ledger => raise(ledger, 'result', 'chain')],
    [
      'has a running turn',
      ledger =>
        ledger.turns.add({
          ...{ sessionId: 'lead', number: 1, cursor: 0, startedAt: 0, chainId: 'chain', groupId: 'group' },
          ...{ personTyped: false },
        }),
    ],
    [
      'has background work',
      ledger =>
        ledger.background.add({
          kind: 'job',
          id: 'w',
          sessionId: 'lead',
          workId: 'job',
          label: 'job',
          chainId: 'chain',
          wait: { kind: 'released' },
        }),
    ],
  ])('keeps a chain that %s', (_why, use) => {
    const { ledger, history } = setUp({ retentionDays: 2 })
    addChain(ledger, { id: 'chain' })
    addChain(ledger, { id: 'unused' })
    use(ledger)
    ageThreeDays()
    expect(allPages(history.chains, { limit: 10 })).toEqual(['chain'])
  })

  it('removes old closed items that belong to no chain, and keeps open ones', () => {
    const { ledger } = setUp({ retentionDays: 2 })
    for (let n = 0; n < 120; n++) ledger.inbox.close(raise(ledger, 'approval', null), 'answered', Date.now())
    const open = raise(ledger, 'page', null)
    ageThreeDays()
    expect(ledger.inbox.where('true').map(item => item.id)).toEqual([open.id])
  })

  it('removes nothing unless it is set', () => {
    const { ledger, history } = setUp()
    addChain(ledger, { id: 'chain' })
    ageThreeDays()
    expect(history.chain('chain').state).toBe('ended')
  })
})
