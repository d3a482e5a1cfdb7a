import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { HiveError } from '../../../lib/contract/errors.ts'
import { COMPLETED, Driver, failed, STOPPED } from '../testing/driver.ts'
import { redeliver } from './delivery.ts'
import { cancel, stopChain } from './ending.ts'
import { retry } from './launching.ts'
import { cancelOwn } from './own-cancel.ts'
import { giveUpWait } from './waits.ts'

const LIMITS = { maxHops: 3, maxChainRelays: 5, maxChainTokens: 1000 }
const IDS = ['a', 'b', 'c', 'd']
const ENDINGS = [COMPLETED, COMPLETED, COMPLETED, COMPLETED, failed(), failed(true), STOPPED]

const pick = (items, n) => items[n % items.length]

/** Watches a run from outside the rules, and throws as soon as a promise is broken. */
class Judge {
  endings = new Map()
  continues = new Map()
  ran = new Map()
  handed = new Set()
  excused = new Set()

  constructor(hive) {
    this.hive = hive
    hive.onHandOver = message => this.checkAllowance(message)
    hive.onRead = message =>
      expect(this.isCancelled(hive.ledger.mail.get(message.id)?.causeId), 'ran after its cancel').toBe(false)
  }

  all = () => this.hive.ledger.relays.where('true')

  isCancelled(id) {
    if (!id) return false
    const { state, parentId, chainId } = this.hive.relay(id)
    const stopped = this.hive.ledger.chains.need(chainId).stopped
    return stopped || state === 'cancelled' || state === 'failed' || this.isCancelled(parentId)
  }

  checkAllowance({ id, card }) {
    if (card.kind !== 'relay' || this.handed.has(id)) return
    this.handed.add(id)
    const { chainId, hop, retryOf } = this.hive.relay(id)
    const chain = this.hive.ledger.chains.need(chainId)
    const allowances = 1 + (this.continues.get(chainId) ?? 0)
    const ran = this.ran.get(chainId) ?? new Set()
    if (!retryOf) this.ran.set(chainId, ran.add(id))
    expect(hop, 'hops past the allowance').toBeLessThanOrEqual(allowances * LIMITS.maxHops)
    expect(ran.size, 'relays past the allowance').toBeLessThanOrEqual(allowances * LIMITS.maxChainRelays)
    expect(chain.tokens, 'tokens past the allowance').toBeLessThan(
      allowances > 1 ? chain.maxTokens : LIMITS.maxChainTokens,
    )
  }

  timesRead() {
    const counts = new Map()
    for (const session of this.hive.sessions.values()) {
      for (const { card } of session.read) {
        const keys =
          card.kind === 'digest' || card.kind === 'relay' ? card.relayIds.map(id => `${card.kind} ${id}`) : []
        for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
      }
    }
    return counts
  }

  afterEachMove() {
    for (const { id, state, endedAt, parentId } of this.all()) {
      if (endedAt !== null && !this.endings.has(id)) this.endings.set(id, state)
      if (this.endings.has(id)) expect(state, 'ended twice').toBe(this.endings.get(id))
      else expect(this.isCancelled(parentId), 'open below a cancel').toBe(false)
    }
    for (const session of this.hive.sessions.values()) {
      if (!session.turn || session.turn.personTyped || session.recorded < session.log.length) continue
      expect(this.isCancelled(this.hive.ledger.turns.get(session.id)?.causeId), 'runs after its cancel').toBe(false)
    }
    for (const [key, times] of this.timesRead()) expect(times, `read twice: ${key}`).toBe(1)
  }

  atRest() {
    const { ledger } = this.hive
    const read = this.timesRead()
    for (const relay of this.all()) {
      expect(relay.endedAt, `never ended: ${relay.state}`).not.toBeNull()
      if (!relay.expectReply || this.excused.has(relay.id) || this.isCancelled(relay.parentId) || relay.retriedAs)
        continue
      if (relay.sender !== 'user') expect(read.get(`digest ${relay.id}`), 'outcome never read').toBe(1)
      else if (relay.state !== 'cancelled') expect(ledger.inbox.openByKey(`result:${relay.id}`)).toBeDefined()
    }
    expect(ledger.mail.where('true')).toEqual([])
    expect(ledger.turns.all()).toEqual([])
    expect(ledger.chains.where('open != 0 OR endedAt IS NULL')).toEqual([])
  }
}

function answer(hive, judge, hold, decision) {
  if (decision === 'allow' && ['hops', 'relays', 'tokens'].includes(hold.detail.reason)) {
    judge.continues.set(hold.chainId, (judge.continues.get(hold.chainId) ?? 0) + 1)
  }
  hive.answer(hold, decision)
}

const crossing = (n, session) => (n % 7 === 0 ? [{ kind: 'workspace', source: session.id, destination: 'far' }] : [])

/** Each move picks among the sessions or relays that it can apply to, so that few moves are wasted. */
const MOVES = {
  launch: [
    3,
    ({ hive, n, m }) =>
      hive.launch(pick(IDS, n), 'Task', { mode: pick(['followup', 'steer'], m), expectReply: m % 5 > 0 }),
  ],
  dispatch: [4, ({ any }) => any.dispatch()],
  claim: [4, ({ any }) => any.claim()],
  next: [14, ({ any }) => any.next()],
  record: [3, ({ any }) => any.record()],
  personTypes: [2, ({ any }) => any.turn?.wait || any.personTypes()],
  request: [
    12,
    ({ busy, m }) =>
      busy?.send(pick(IDS, m), 'Ask', { gather: pick(['auto', 'all', 'each'], m >> 2), crossings: crossing(m, busy) }),
  ],
  delegate: [
    4,
    ({ busy, m }) => busy?.send(pick(IDS, m), 'Ask', { via: 'session_delegate', mode: 'steer', wait: true }),
  ],
  notify: [
    5,
    ({ busy, m }) =>
      busy?.send(pick(IDS, m), 'Tell', { expectReply: false, mode: pick(['followup', 'steer'], m >> 2) }),
  ],
  spend: [3, ({ busy, m }) => busy?.spend(m * 8)],
  startWork: [1, ({ busy, m }) => busy?.startWork(pick(['job', 'subagent'], m))],
  endWork: [1, ({ any }) => any.work.length > 0 && !any.turn?.wait && any.readWorkReport()],
  finishWait: [3, ({ any }) => any.finishWait()],
  timeOut: [
    1,
    ({ hive, any }) =>
      any.turn?.wait &&
      hive.run(step => hive.ledger.relays.waitedOnBy(any.id).map(relay => giveUpWait(step, relay, 'timeout'))),
  ],
  end: [12, ({ busy, m }) => busy?.end(m % 9 === 0 ? '' : 'Done', pick(ENDINGS, m))],
  stop: [1, ({ any }) => any.turn && any.end('', STOPPED)],
  stopBeforeReading: [1, ({ any }) => any.turn || any.dispatch().endBeforeReading()],
  refuse: [
    2,
    ({ any, m }) => Array.from({ length: 1 + (m % 3) }, () => any.turn || any.dispatch().endBeforeReading(failed())),
  ],
  cancel: [
    2,
    ({ hive, judge, open, m }) => {
      if (!open) return
      const by = pick(['user', open.sender], m)
      if (by === open.sender) judge.excused.add(open.id)
      if (by === 'user') hive.on(open.id, cancel, by, 'Cancelled')
      else hive.on(open.id, cancelOwn)
    },
  ],
  retry: [2, ({ hive, relay, m }) => relay && hive.on(relay.id, retry, { target: pick(IDS, m) })],
  stopChain: [1, ({ hive, relay }) => relay && hive.run(step => stopChain(step, relay.chainId))],
  answerHold: [
    3,
    ({ hive, judge, hold, m }) => hold && answer(hive, judge, hold, pick(['allow', 'allow', 'always', 'deny'], m)),
  ],
  wait: [2, ({ hive, m }) => hive.pass(pick([1, 15_000, 70_000, 700_000, 90_000_000], m))],
  restart: [2, ({ hive, m }) => hive.restart({ keepQueues: m % 2 === 0 })],
}

function play(hive, judge, [name, n, m]) {
  const sessions = IDS.map(id => hive.session(id))
  const relays = judge.all()
  const choice = {
    any: pick(sessions, n),
    busy: pick(
      sessions.filter(({ turn }) => turn && !turn.wait),
      n,
    ),
    relay: pick(relays, n),
    open: pick(
      relays.filter(({ endedAt }) => endedAt === null),
      n,
    ),
    hold: pick(hive.holds(), n),
  }
  // A tool call waits until the ledger has caught up, which may abort its turn.
  if (['request', 'delegate', 'notify'].includes(name) && !choice.busy?.record().turn) return
  try {
    MOVES[name][1]({ hive, judge, n, m, ...choice })
  } catch (error) {
    if (!(error instanceof HiveError)) throw error
  }
}

/** Every session finishes what it is given, and a person allows every hold. No time passes beyond gathering. */
function runToRest(hive, judge) {
  for (let round = 0; round < 200; round++) {
    for (const hold of hive.holds().slice(0, 1)) answer(hive, judge, hold, 'allow')
    for (const mail of hive.ledger.mail.where("state = 'kept' LIMIT 1")) hive.run(step => redeliver(step, mail.id))
    for (const session of hive.sessions.values()) {
      session.record().finishWait()
      if (session.work.length > 0 && !session.turn) session.readWorkReport()
      if (!session.turn) session.next()
      if (session.turn && !session.turn.wait) session.say('Done')
      else if (round > 50) MOVES.timeOut[1]({ hive, any: session })
      session.record()
    }
    judge.afterEachMove()
    const { mail, relays, turns } = hive.ledger
    if (mail.where('true').length + relays.open().length + turns.all().length + hive.holds().length === 0) return
  }
}

const move = fc.tuple(
  fc.oneof(...Object.entries(MOVES).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) }))),
  fc.nat(99),
  fc.nat(99),
)

test('each request ends once, each outcome is read once, nothing outlives its cancel, and no chain passes its allowance', async () => {
  const { PROPERTY_SEED = 1, PROPERTY_RUNS = 300 } = process.env
  await fc.assert(
    fc.property(fc.array(move, { maxLength: 150, size: 'max' }), moves => {
      const hive = new Driver(LIMITS)
      const judge = new Judge(hive)
      for (const each of moves) {
        hive.now++
        play(hive, judge, each)
        judge.afterEachMove()
      }
      runToRest(hive, judge)
      judge.atRest()
      hive.ledger.close()
    }),
    { seed: Number(PROPERTY_SEED), numRuns: Number(PROPERTY_RUNS) },
  )
}, 0)
