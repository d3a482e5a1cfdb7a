import { execFileSync } from 'node:child_process'
import { launch, relay } from '../relays/helpers.ts'
import { call, eventually, expect, gate, test } from '../support/index.ts'

test.skip(process.platform !== 'linux', 'It fills the disk with prlimit, which only Linux has')

const limitFileSize = (host, bytes) => execFileSync('prlimit', [`--pid=${host.pid}`, `--fsize=${bytes}:`])

test('a full disk fails no task: not one that is running, nor one for a session loaded meanwhile', async ({
  bootHost,
}) => {
  const host = await bootHost()
  const [worker, sleeper] = await host.sessions('Worker', 'Sleeper')
  await sleeper.run('Good night.')
  await host.restart()
  const thinking = gate()
  worker.script(thinking.hold(call('list_sessions')), 'There are two.')
  await launch(host, worker, 'Count them')
  await thinking.reached

  limitFileSize(host, 0)
  await host.rpc.call('session.models', { sessionId: sleeper.id })
  thinking.open()
  await eventually(async () => JSON.stringify(await worker.events()).includes('EFBIG'))
  limitFileSize(host, 'unlimited')

  expect((await relay(host, worker, 'Count them', 'replied')).reply.text).toBe('There are two.')
  sleeper.script('Awake.')
  await launch(host, sleeper, 'Wake up')
  expect((await relay(host, sleeper, 'Wake up', 'replied')).reply.text).toBe('Awake.')
  await host.restart('SIGKILL')
  expect(JSON.stringify(await sleeper.events('assistant/message'))).toMatch(/Good night.*Awake/)
})
