// The invariant for money: whatever models, retries, stops and restarts do, work spends no more than a person
// allowed, plus one step for each running turn and the last steps of a stopped chain.

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../../../lib/testing/seeded.ts'
import { launchAll, STOPPED, TestHive } from '../../core/testing/hive.ts'

const NAMES = ['a', 'b', 'c']
const BUDGET = 6
const DEAREST_STEP = 3
const LAST_STEPS = 5

const who = fc.constantFrom(...NAMES)
const stepBy = model =>
  fc.record({ does: fc.constant('step'), who, cost: fc.integer({ min: 1, max: DEAREST_STEP }), model })
const action = fc.oneof(
  { weight: 8, arbitrary: stepBy(fc.constant('test')) },
  { weight: 1, arbitrary: stepBy(fc.constantFrom('unlisted', null)) },
  { weight: 2, arbitrary: fc.record({ does: fc.constantFrom('send', 'retry', 'hand over', 'finish'), who, to: who }) },
  { weight: 1, arbitrary: fc.record({ does: fc.constantFrom('stop', 'restart', 'reload') }) },
  { weight: 1, arbitrary: fc.record({ does: fc.constant('answer'), amount: fc.constantFrom(undefined, 1, 4) }) },
)

/** Keeps its own account, of what the models billed and what the person allowed, and asks the hive for neither. */
class Night {
  allowed = BUDGET
  billed = 0
  /** The step that each turn has asked for, and has not been billed for yet. */
  steps = new Map()
  lastSteps = new Map()
  uncounted = new Map()
  waived = new Set()

  constructor(hive) {
    this.hive = hive
  }

  /** A model call in two moves, so that several can be under way: it is let through, and later it is billed. */
  async step({ who: name, cost, model }) {
    const { hive } = this
    const session = hive.session(name)
    if (!session.turn && !(await session.next())) return
    const turn = `${name} ${session.turns}`
    if (!this.steps.has(turn)) {
      this.steps.set(turn, await session.step())
      return
    }
    const { verdict } = this.steps.get(turn)
    if (!verdict) return
    this.steps.delete(turn)
    if (verdict === 'set-aside') return void (await session.say('', STOPPED))

    const chain = hive.ledger.chains.need(hive.ledger.turns.need(name).chainId)
    const tally = (counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)
    if (chain.stopped) expect(tally(this.lastSteps, turn)).toBeLessThanOrEqual(LAST_STEPS)
    if (model === 'test') {
      this.billed += cost
      if (chain.stopped) this.allowed += cost
    } else if (!chain.stopped && !this.waived.has(model)) {
      expect(tally(this.uncounted, `${turn} ${model}`), 'a second step that cannot be priced').toBe(1)
    }
    const use = model && { provider: 'test', model, input: cost, cachedInput: 0, output: 0 }
    session.tell({ type: 'responded', text: '', use })
  }

  async answer({ amount }) {
    const [hold] = this.hive.holds()
    if (!hold) return
    const { unpriced, unknown } = hold.detail
    if (unpriced) for (const model of [...unpriced, ...(unknown ? [null] : [])]) this.waived.add(model)
    else this.allowed = Math.max(this.allowed, this.billed + (amount ?? BUDGET))
    await this.hive.do('answerHold', hold.id, { decision: 'allow', amount: unpriced ? undefined : amount })
  }

  async play(move) {
    const { hive } = this
    const { does, who: name, to } = move
    const session = name && hive.session(name)
    const latest = () => hive.history.relays({ limit: 500 }).items.find(relay => relay.to === name && !relay.retriedAs)
    if (does === 'step' || does === 'answer') await this[does](move)
    else if (does === 'restart' || does === 'reload') await hive[does]()
    else if (does === 'stop') for (const { id } of hive.ledger.chains.running()) await hive.do('stopChain', id)
    else if (does === 'finish' && session.turn) await session.say('Done')
    else if (does === 'send' && session.turn) await session.send(to, 'A part').catch(expectRefusal)
    else if (does === 'retry' && latest()) await hive.do('retry', latest().id, {}).catch(expectRefusal)
    else if (does === 'hand over' && latest()) await hive.do('retry', latest().id, { to }).catch(expectRefusal)
    await hive.pass(1)
  }
}

const expectRefusal = fault => expect(fault.name, fault.message).toBe('HiveError')

test('work spends no more than a person allowed, and one step for each running turn', {
  timeout: 120_000,
}, async () => {
  let reachedItsBudget = 0
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 60, maxLength: 120 }), fc.boolean(), async (moves, isOwnBudget) => {
      const hive = new TestHive({
        prices: { test: { input: 1e6, output: 0 } },
        ...(!isOwnBudget && { maxChainCost: BUDGET }),
      })
      await launchAll(hive, NAMES, NAMES, isOwnBudget ? { budget: BUDGET } : {})
      const night = new Night(hive)
      for (const move of moves) {
        await night.play(move)
        expect(night.billed).toBeLessThan(night.allowed + NAMES.length * DEAREST_STEP)
      }
      expect(hive.money.usage({}).items.find(item => item.key === 'test')?.cost ?? 0).toBe(night.billed)
      reachedItsBudget += Number(night.billed >= BUDGET)
      await hive.dispose()
    }),
    { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 10) },
  )
  expect(reachedItsBudget).toBeGreaterThan(0)
})
