// The transport behind the real door, engine and ledger, with the SDK's client as its participant.

import { onTestFinished, test } from 'vitest'
import { connectAgent } from '../../../demo/host/agent-client.ts'
import { Config } from '../../../lib/contract/config.ts'
import { createEngine } from '../../core/engine.ts'
import { CONFORMANCE } from '../../core/testing/conformance.ts'
import { createHttp } from '../../doors/http/index.ts'
import { listen } from '../../doors/http/testing/server.ts'
import { createSessions } from '../../features/sessions/index.ts'
import { openMemoryLedger } from '../../ledger/open.ts'
import { createAgents } from './index.ts'
import { createAgentTransport } from './transport.ts'

test.each(Object.entries(CONFORMANCE))('outside agents as a transport: %s', { timeout: 60_000 }, async (_, check) => {
  const [ledger, config, facts, faults] = [openMemoryLedger(), Config.parse({}), [], []]
  const common = { ledger, config, report: fault => faults.push(fault) }
  const transport = createAgentTransport(ledger)
  const sessions = createSessions({ ...common, transport, host: { checkSession: ({ cwd }) => cwd } })
  const engine = createEngine({ ...common, transport, directory: sessions })
  const agents = createAgents({ ...common, engine, sessions }, transport)
  engine.start()
  transport.on(fact => facts.push(fact))
  const access = { login: null, trustedHosts: () => [] }
  const health = async () => ({ version: '0.0.0' })
  const url = await listen(createHttp({ ...common, hive: { config, agents }, health, access, outDir: '' }).handler)
  onTestFinished(async () => {
    await engine.dispose()
    sessions.dispose()
  })

  await check({
    transport,
    told: id => facts.filter(fact => fact.sessionId === id),
    async participant() {
      const { id, token } = await agents.add({ name: 'Member', cwd: '/project' })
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
  if (faults.length > 0) throw faults[0]
})
