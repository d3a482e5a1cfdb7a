// Random claims, verdicts, cancels and restarts: nothing is `replied` that did not pass, and everything ends.

import { expect, test } from 'vitest'
import { failed, TestHive } from '../../core/testing/hive.ts'

const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 1)
const RUNS = Number(process.env.PROPERTY_RUNS ?? 6)
const TARGETS = ['pool:fresh', 'pool:named', 'm1', 'other']
const MAX_CHECKS = 2

function randomOf(seed) {
  let state = seed
  const below = count => {
    state = (state * 48271) % 2147483647
    return Math.floor(state / 7) % count
  }
  return { below, pick: items => items[below(items.length)] }
}

const unlessRefused = fault => expect(['WAIT_CYCLE', 'SELF_TARGET', 'TASK_VOID']).toContain(fault.code)

/** Gives the checks that run, each as the function that ends it with a status. A read-only check touches no disk. */
function scriptChecks(hive) {
  const running = new Set()
  hive.agentKind.permissionsOf = async () => ({ mode: 'read-only', preset: null })
  hive.agentKind.runCommand = async ({ input, signal }) => {
    if (input) return 0
    const { promise, resolve } = Promise.withResolvers()
    running.add(resolve)
    signal.addEventListener('abort', () => resolve(null))
    return promise.finally(() => running.delete(resolve))
  }
  return running
}

test.each(Array.from({ length: RUNS }, (_, at) => FIRST_SEED + at))('seed %i', { timeout: 60_000 }, async seed => {
  const { below, pick } = randomOf(seed * 7919)
  const plugIn = ({ processes }) => (processes.end = async () => {})
  const hive = new TestHive({ maxRunning: 1 + below(3), maxChecks: MAX_CHECKS }, { plugIn })
  const checks = scriptChecks(hive)
  await hive.pools.create({ name: 'fresh', cwd: '/', size: 2, check: 'pool', reviewer: 'pool:fresh' })
  await hive.pools.create({ name: 'named', members: ['m1', 'm2'], reviewer: 'pool:named', attempts: 2 })
  const busy = () => [...hive.agentKind.members.values()].filter(({ turn, queue }) => turn || queue.length > 0)
  const extras = () => ({ check: below(2) ? 'own' : undefined, reviewer: below(3) ? undefined : pick(TARGETS) })
  const isVerified = ({ status }) => status.for === 'verification'

  async function advance(session, isWild) {
    if (!session.turn) {
      const hadClaim = hive.ledger.relays.takenBy(session.id).some(isVerified)
      await session.next()
      const read = hive.ledger.relays.get(hive.ledger.turns.get(session.id)?.relayId ?? '')
      if (hadClaim && read) expect(read.parentId).not.toBeNull()
      return
    }
    const relay = hive.ledger.relays.get(hive.ledger.turns.get(session.id)?.relayId ?? '')
    if (isWild && !below(5)) return session.send(pick(TARGETS), 'Child', { extras: extras() }).catch(unlessRefused)
    if (isWild && !below(20)) return session.say('', failed())
    if (relay?.endedAt === null && below(relay.via === 'review' ? 8 : 2)) {
      const answer = { text: 'Done', status: 'done', extras: { verdict: below(3) ? 'approve' : 'reject' } }
      await session.call(caller => hive.relays.reply(caller, answer))
      if (isWild && !below(8)) return hive.restart()
    }
    if (session.turn) await session.say('Done')
  }

  async function endCheck() {
    pick([...checks])(below(3) ? 0 : 1)
    await hive.settle()
  }

  for (let round = 0; round < 150; round++) {
    const roll = below(40)
    const open = hive.ledger.relays.open()
    if (roll < 4 || open.length === 0) await hive.launch(pick(TARGETS), 'Task', extras()).catch(unlessRefused)
    else if (roll === 4) await hive.do('cancel', pick(open).id, 'user')
    else if (roll === 5) await hive.restart()
    else if (roll === 6) await hive.do('retry', pick(open).id, { to: pick(TARGETS) }).catch(unlessRefused)
    else if (roll < 15 && checks.size > 0) await endCheck()
    else if (busy().length > 0) await advance(pick(busy()), true)
    expect(checks.size).toBeLessThanOrEqual(MAX_CHECKS)
  }
  for (let round = 0; round < 500 && hive.ledger.relays.open().length > 0; round++) {
    if (checks.size > 0) await endCheck()
    for (const session of busy()) await advance(session, false)
    await hive.settle()
  }
  expect(hive.ledger.relays.open().map(({ id }) => hive.relay(id))).toEqual([])

  const all = hive.ledger.relays.where('true').map(({ id }) => hive.relay(id))
  expect(all.some(({ verification }) => verification?.state === 'passed')).toBe(true)
  for (const { id, to, state, verification, verificationDetail } of all.filter(relay => relay.verification)) {
    const { checks: commands, reviewers, rejections, maxAttempts } = verificationDetail
    // Only a rejection costs an attempt.
    expect(verification.attempts).toBeLessThanOrEqual(Math.min(maxAttempts, rejections.length + 1))
    if (state !== 'replied') continue
    const runs = hive.verify.checksOf(id).filter(run => run.attempt === verification.attempts && run.exitCode === 0)
    expect([...new Set(runs.map(run => run.command))]).toEqual(commands)
    const reviews = all.filter(relay => relay.parentId === id && relay.via === 'review' && relay.state === 'replied')
    const last = reviews.slice(reviews.length - reviewers.length)
    expect(last.map(review => [review.verdict, review.to === to])).toEqual(reviewers.map(() => ['approve', false]))
  }
  await hive.dispose()
})
