import { expect, test, vi } from 'vitest'
import { HiveError } from '../../../lib/contract/errors.ts'
import { TestHive } from '../../core/testing/hive.ts'
import { agentToolsOf, startedAgentToolsOf } from './tools.ts'

const NOTICE = { sessionId: 'worker', message: 'Hello', expectReply: false }

test('neither an outside nor a started agent gets a receipt for what is not on disk', async ({ onTestFinished }) => {
  const hive = new TestHive()
  onTestFinished(() => hive.dispose())
  hive.session('worker')
  hive.synced = vi.fn().mockRejectedValue(new HiveError('LEDGER_UNWRITABLE', 'Not synced.'))
  const send = (tools, sender) => {
    const exchange = { signal: new AbortController().signal, written: Promise.resolve(true) }
    return tools.find(({ name }) => name === 'send_to_session').run(NOTICE, sender, exchange)
  }
  const { token } = await hive.outsideAgents.add({ name: 'Outsider', cwd: '/work' })
  await hive.launch('lead', 'Greet the worker')
  await hive.session('lead').next()
  const started = { call: (tool, args) => hive.session('lead').call(caller => tool.execute(args, caller)) }

  const refusal = { ok: false, code: 'LEDGER_UNWRITABLE' }
  expect(await send(agentToolsOf(hive), hive.outsideAgents.admit(token))).toMatchObject(refusal)
  expect(await send(startedAgentToolsOf(hive), started)).toMatchObject(refusal)
})
