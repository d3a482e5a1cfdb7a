// Random work on pools, with `after`, under `maxRunning`: no limit is passed, and everything ends.

import { expect, test } from 'vitest'
import { failed, TestHive } from '../../core/testing/hive.ts'

const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 1)
const RUNS = Number(process.env.PROPERTY_RUNS ?? 6)
const TARGETS = ['pool:fresh', 'pool:fresh', 'pool:named', 'm1', 'other']
const SIZE = 2

function randomOf(seed) {
  let state = seed
  const below = count => {
    state = (state * 48271) % 2147483647
    return Math.floor(state / 7) % count
  }
  return { below, pick: items => items[below(items.length)] }
}

const unlessRefused = fault => expect(['WAIT_CYCLE', 'SELF_TARGET', 'TASK_VOID']).toContain(fault.code)

test.each(Array.from({ length: RUNS }, (_, index) => FIRST_SEED + index))(
  'seed %i',
  { timeout: 60_000 },
  async seed => {
    const { below, pick } = randomOf(seed * 7919)
    const maxRunning = 1 + below(3)
    const hive = new TestHive({ maxRunning })
    await hive.pools.create({ name: 'fresh', cwd: '/', size: SIZE })
    await hive.pools.create({ name: 'named', members: ['m1', 'm2'] })
    const sessions = () => [...hive.agentKind.members.values()]
    /** A session takes no action before the gate has let its step through. */
    const steps = new Map()
    const mayAct = session => session.turn && !session.wait && steps.get(session)?.verdict === 'run'
    const launched = []

    async function advance(session, mayDelegate) {
      if (!session.turn) {
        if (await session.next()) steps.set(session, { verdict: 'run' })
        return
      }
      if (session.wait?.over) await session.finishWait()
      else if (!mayAct(session)) return
      else if (!mayDelegate || below(2)) await session.say('Done', mayDelegate && !below(8) ? failed() : undefined)
      else await session.send(pick(TARGETS), 'Child', { wait: !below(3) }).catch(unlessRefused)
      steps.delete(session)
      if (session.turn && !session.wait) steps.set(session, await session.step())
    }

    function checkLimits() {
      const running = sessions().filter(mayAct)
      const forPool = running.filter(({ id }) => {
        const { relayId } = hive.ledger.turns.get(id)
        return hive.relay(relayId).pool === 'fresh'
      })
      expect(running.length).toBeLessThanOrEqual(maxRunning)
      expect(forPool.length).toBeLessThanOrEqual(SIZE)
    }

    for (let round = 0; round < 120; round++) {
      const roll = below(40)
      const open = hive.ledger.relays.open()
      if (roll < 5 || open.length === 0) {
        const after = launched.length > 0 && !below(3) ? [pick(launched)] : undefined
        launched.push(await hive.launch(pick(TARGETS), 'Task', { after }))
      } else if (roll === 5) await hive.do('cancel', pick(open).id, 'user')
      else if (roll === 6) await hive.restart()
      else {
        const busy = sessions().filter(({ turn, queue }) => turn || queue.length > 0)
        if (busy.length > 0) await advance(pick(busy), true)
      }
      checkLimits()
    }

    for (let round = 0; round < 200 && hive.ledger.relays.open().length > 0; round++) {
      for (const session of sessions().filter(({ turn, queue }) => turn || queue.length > 0)) {
        await advance(session, false)
        checkLimits()
      }
    }
    expect(hive.ledger.relays.open().map(({ id }) => hive.relay(id))).toEqual([])
  },
)
