import assert from 'node:assert/strict'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { HiveError } from '../../lib/contract/errors.ts'
import { COMPLETED, failed, STOPPED, TestHive } from './testing/hive.ts'

const LIMITS = { maxHops: 3, maxChainRelays: 5, maxChainTokens: 1000, relayDeadlineMs: 1_000_000 }
const IDS = ['a', 'b', 'c', 'd']
const ENDINGS = [COMPLETED, COMPLETED, COMPLETED, COMPLETED, failed(), failed(true), STOPPED]

const EVENTS = ['task.ended', 'task.changed', 'turn.ended', 'usage.counted', 'chain.ended', 'session.changed', 'tick']
const HOOKS = ['gate', 'gate', 'effect', 'beforeMail', 'beforeOutcome', ...EVENTS]

/** A hive with a feature that throws in each of the hooks that `hive.bugs` names. */
function hiveWithBugs() {
  const bugs = new Set()
  const hook = name => () => {
    if (bugs.has(name)) throw new Error('A planted bug')
  }
  const feature = {
    gate: hook('gate'),
    beforeMail: async () => hook('beforeMail')(),
    beforeOutcome: async () => hook('beforeOutcome')(),
    on: {
      ...Object.fromEntries(EVENTS.map(name => [name, hook(name)])),
      'chain.changed': tx => tx.ledger.afterCommit(hook('effect')),
    },
  }
  return new TestHive(LIMITS, { bugs, toleratesFaults: true, plugIn: ({ engine }) => engine.use(feature) })
}

const pick = (items, n) => items[n % items.length]

/** Watches a run from outside the rules, and throws as soon as a promise is broken. */
class Judge {
  endings = new Map()
  continues = new Map()
  ran = new Map()
  offered = new Set()
  excused = new Set()
  parked = []

  constructor(hive) {
    this.hive = hive
    hive.agentKind.onOffer = letter => this.checkAllowance(letter)
    hive.agentKind.onRead = letter =>
      expect(this.isCancelled(hive.ledger.mail.get(letter.id)?.relayId), 'ran after its cancel').toBe(false)
  }

  all = () => this.hive.ledger.relays.where('true').map(row => ({ ...row, ...row.status }))

  isCancelled(id) {
    if (!id) return false
    const {
      status: { state },
      parentId,
      chainId,
    } = this.hive.ledger.relays.need(id)
    const stopped = this.hive.ledger.chains.need(chainId).stopped
    return stopped || state === 'cancelled' || state === 'failed' || this.isCancelled(parentId)
  }

  checkAllowance({ id, card }) {
    if (card.kind !== 'relay' || this.offered.has(id)) return
    this.offered.add(id)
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
    for (const session of this.hive.agentKind.members.values()) {
      for (const { card } of session.read) {
        const keys =
          card.kind === 'digest' || card.kind === 'relay' ? card.relayIds.map(id => `${card.kind} ${id}`) : []
        for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
      }
    }
    return counts
  }

  /** With `assert`, which is far cheaper than `expect`: this runs for every relay after every move. */
  afterEachMove() {
    this.checkParked()
    for (const { id, state, endedAt, parentId } of this.all()) {
      if (endedAt !== null && !this.endings.has(id)) this.endings.set(id, state)
      if (this.endings.has(id)) assert.equal(state, this.endings.get(id), 'ended twice')
      else assert(!this.isCancelled(parentId), 'open below a cancel')
    }
    for (const session of this.hive.agentKind.members.values()) {
      if (!session.turn || session.turn.personTyped || session.stall || session.gaveUp === session.turn) continue
      assert(!this.isCancelled(this.hive.ledger.turns.get(session.id)?.relayId), 'runs after its cancel')
    }
    for (const [key, times] of this.timesRead()) assert.equal(times, 1, `read twice: ${key}`)
  }

  /** A step that the gate lets go must be within its chain's tokens, and the gate must have answered. */
  async checkStep(session) {
    const { turn } = session
    const step = await session.step()
    this.parked.push({ session, turn, step })
    this.checkParked()
    return step.verdict === 'run'
  }

  checkParked() {
    const { ledger, bugs } = this.hive
    for (const { session, turn, step } of this.parked) {
      const chain =
        step.verdict === 'run' &&
        session.turn === turn &&
        ledger.chains.get(ledger.turns.get(session.id)?.chainId ?? '')
      if (!chain || chain.stopped) continue
      assert(chain.tokens < chain.maxTokens, 'stepped past the allowance')
      assert(!bugs.has('gate') || turn.personTyped, 'stepped though the gate threw')
    }
    this.parked = this.parked.filter(({ session, turn, step }) => session.turn === turn && !step.verdict)
  }

  atRest() {
    const { ledger } = this.hive
    const read = this.timesRead()
    for (const relay of this.all()) {
      expect(relay.endedAt, `never ended: ${relay.state}`).not.toBeNull()
      if (relay.kind === 'notice' || this.excused.has(relay.id) || this.isCancelled(relay.parentId) || relay.retriedAs)
        continue
      if (relay.sender !== 'user') expect(read.get(`digest ${relay.id}`), 'outcome never read').toBe(1)
      else if (relay.state !== 'cancelled') expect(ledger.inbox.openByKey(`result:${relay.id}`)).toBeDefined()
    }
    expect(ledger.mail.where('true')).toEqual([])
    expect(ledger.turns.all()).toEqual([])
    expect(this.hive.faults.filter(fault => fault.message !== 'A planted bug')).toEqual([])
    expect(ledger.chains.where('open != 0 OR endedAt IS NULL')).toEqual([])
  }
}

async function answer(hive, judge, hold, decision) {
  if (decision === 'allow' && ['hops', 'relays', 'tokens'].includes(hold.detail.reason)) {
    judge.continues.set(hold.chainId, (judge.continues.get(hold.chainId) ?? 0) + 1)
  }
  await hive.answer(hold, decision)
}

const crossing = (n, session) => (n % 7 === 0 ? [{ kind: 'workspace', source: session.id, destination: 'far' }] : [])

function unstall(session) {
  session.stall?.resolve()
  session.stall = null
}

/** Each move picks among the sessions or relays that it can apply to, so that few moves are wasted. */
const MOVES = {
  launch: [
    3,
    ({ hive, n, m }) =>
      hive.launch(pick(IDS, n), 'Task', { mode: pick(['followup', 'steer'], m), expectReply: m % 5 > 0 }),
  ],
  next: [18, ({ any }) => any.next()],
  stall: [3, ({ any }) => (any.stall ??= Promise.withResolvers())],
  unstall: [5, ({ any }) => unstall(any)],
  personTypes: [2, ({ any }) => any.wait || any.personTypes()],
  request: [
    12,
    ({ busy, m }) =>
      busy?.send(pick(IDS, m), 'Ask', {
        gather: pick(['auto', 'all', 'each'], m >> 2),
        expectReply: m % 3 === 0 ? undefined : true,
        crossings: crossing(m, busy),
      }),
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
  reply: [
    3,
    ({ busy, m }) => {
      // A turn that gives up is not stopped: it ends by itself.
      if (busy && m % 2 === 0) busy.gaveUp = busy.turn
      return busy?.reply('Result', pick(['failed', 'done'], m))
    },
  ],
  step: [4, async ({ judge, busy, m }) => busy && (await judge.checkStep(busy)) && busy.spend(m * 8)],
  startWork: [1, ({ busy, m }) => busy?.startWork(pick(['job', 'subagent'], m))],
  endWork: [
    1,
    ({ any, m }) => any.background.length > 0 && !any.wait && (m % 2 ? any.readWorkReport() : any.endWorkUnread()),
  ],
  finishWait: [3, ({ any }) => any.finishWait()],
  end: [
    12,
    ({ busy, m }) =>
      busy?.say(pick(['Done', 'Done', 'Done', 'Done', 'Done', 'Done', 'Done', '', '<tool_call>'], m), pick(ENDINGS, m)),
  ],
  stop: [1, ({ any }) => any.turn && any.say('', STOPPED)],
  stopBeforeReading: [1, ({ any }) => any.turn || any.endBeforeReading()],
  refuse: [
    2,
    async ({ any, m }) => {
      for (let time = 0; time <= m % 3 && !any.turn; time++) await any.endBeforeReading(failed())
    },
  ],
  cancel: [
    2,
    ({ hive, judge, open, m }) => {
      if (!open) return
      const by = pick(['user', open.sender], m)
      if (by === open.sender) judge.excused.add(open.id)
      return hive.do('cancel', open.id, by)
    },
  ],
  retry: [2, ({ hive, relay, m }) => relay && hive.do('retry', relay.id, { to: pick(IDS, m) })],
  stopChain: [1, ({ hive, relay }) => relay && hive.do('stopChain', relay.chainId)],
  answerHold: [
    3,
    ({ hive, judge, hold, m }) => hold && answer(hive, judge, hold, pick(['allow', 'allow', 'always', 'deny'], m)),
  ],
  wait: [3, ({ hive, m }) => hive.pass(pick([1, 15_000, 70_000, 130_000, 700_000], m))],
  reload: [3, ({ hive }) => hive.reload()],
  breakHook: [1, ({ hive, m }) => hive.bugs.add(pick(HOOKS, m))],
  mendHooks: [3, ({ hive }) => hive.bugs.clear()],
  restart: [2, ({ hive, m }) => hive.restart({ keepQueues: m % 2 === 0, downMs: m % 3 === 0 ? 90_000_000 : 0 })],
}

/** These wait until the ledger has caught up with their session, which may abort its turn. */
const CALLS = ['request', 'delegate', 'notify', 'reply', 'step']

async function play(hive, judge, [name, n, m]) {
  const sessions = IDS.map(id => hive.session(id))
  const relays = judge.all()
  const busy = pick(
    sessions.filter(({ turn, wait }) => turn && !wait),
    n,
  )
  const open = pick(
    relays.filter(({ endedAt }) => endedAt === null),
    n,
  )
  if (CALLS.includes(name) && busy?.stall) {
    unstall(busy)
    await hive.settle()
    if (!busy.turn) return
  }
  try {
    const choice = { any: pick(sessions, n), busy, relay: pick(relays, n), open, hold: pick(hive.holds(), n) }
    await MOVES[name][1]({ hive, judge, n, m, ...choice })
  } catch (error) {
    if (!(error instanceof HiveError)) throw error
  }
  await hive.settle()
}

/** Every session finishes what it is given, and a person allows every hold. Time passes only for a blocked wait. */
async function runToRest(hive, judge) {
  const sessions = [...hive.agentKind.members.values()]
  hive.bugs.clear()
  for (const session of sessions) unstall(session)
  await hive.settle()
  for (let round = 0; round < 200; round++) {
    for (const hold of hive.holds().slice(0, 1)) await answer(hive, judge, hold, 'allow')
    for (const mail of hive.ledger.mail.where("state = 'kept' LIMIT 1")) await hive.do('redeliver', mail.id)
    for (const session of sessions) {
      await session.finishWait()
      if (session.background.length > 0 && !session.turn) await session.readWorkReport()
      if (!session.turn && session.queue.length > 0) await session.next()
      if (session.turn && !session.wait) await session.say('Done')
    }
    if (round === 50) await hive.pass(hive.config.waitTimeoutMs)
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

test('each request ends once, each outcome is read once, nothing outlives its cancel, nothing parked runs, and no chain passes its allowance', async () => {
  const { PROPERTY_SEED = 1, PROPERTY_RUNS = 150 } = process.env
  await fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 150, size: 'max' }), async moves => {
      const hive = hiveWithBugs()
      const judge = new Judge(hive)
      for (const each of moves) {
        hive.clock.time++
        await play(hive, judge, each)
        judge.afterEachMove()
      }
      await runToRest(hive, judge)
      judge.atRest()
      await hive.engine.dispose()
      hive.ledger.close()
    }),
    {
      seed: Number(PROPERTY_SEED),
      numRuns: Number(PROPERTY_RUNS),
      endOnFailure: Boolean(process.env.PROPERTY_NO_SHRINK),
    },
  )
}, 0)
