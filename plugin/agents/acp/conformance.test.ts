// The kind with a real process as its participant: the scripted agent.

import { test } from 'vitest'
import { CONFORMANCE } from '../../core/testing/conformance.ts'
import { until, withAgent } from './testing/hive.ts'

const BUSY = { id: 'busy', text: 'Stay busy', summary: '', card: { kind: 'resume', from: null, relayIds: [] } }

test.each(Object.entries(CONFORMANCE))('started agents as a kind: %s', { timeout: 60_000 }, async (_, check) => {
  const { hive, model, create } = await withAgent()
  const facts = []
  const asked = []
  // Only mail begins a turn, so one letter stands in for the work that keeps a participant busy.
  hive.agents.on(fact => fact.input?.id === BUSY.id || facts.push(fact))
  model.otherwise(({ input }) => new Promise(answer => asked.push({ input, answer })))
  const take = async () => (await until(() => asked[0])).input

  await check({
    kind: hive.agents,
    told: id => facts.filter(fact => fact.sessionId === id),
    async participant() {
      const id = await create()
      return {
        id,
        take,
        finish: text => asked.shift().answer(text),
        async occupy() {
          hive.agents.offer(id, BUSY, 'followup', 0)
          await take()
        },
      }
    },
  })
})
