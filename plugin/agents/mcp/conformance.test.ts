// The kind behind the real door, engine and ledger, with the SDK's client as its participant.

import { test } from 'vitest'
import { connectAgent } from '../../../demo/host/agent-client.ts'
import { CONFORMANCE } from '../../core/testing/conformance.ts'
import { servedHive } from './testing/served-hive.ts'

test.each(Object.entries(CONFORMANCE))('outside agents as a kind: %s', async (_, check) => {
  const { hive, url } = await servedHive()
  const facts = []
  hive.agents.on(fact => facts.push(fact))

  await check({
    kind: hive.agents,
    told: id => facts.filter(fact => fact.sessionId === id),
    async participant() {
      const { id, token } = await hive.outsideAgents.add({ name: 'Member', cwd: '/work' })
      const client = await connectAgent(url, token)
      let away = false
      return {
        id,
        take: async () => (await client.nextMail()).text,
        occupy: () => (away = true),
        async finish() {
          if (!away) await client.nextMail({ waitSeconds: 0 })
          away = false
        },
      }
    },
  })
  await hive.settle()
})
