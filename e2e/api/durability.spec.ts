import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, expect, test } from '../support/index.ts'

const TASKS = 20

/** Each system call, with the lines of the trace on which it began and returned. */
function callsIn(trace: string) {
  const calls = []
  const underWay = new Map()
  for (const [line, text] of trace.split('\n').entries()) {
    const thread = Number.parseInt(text, 10)
    if (text.includes('resumed>')) Object.assign(underWay.get(thread) ?? {}, { returned: line })
    else calls.push({ text, began: line, returned: text.endsWith('<unfinished ...>') ? Infinity : line })
    if (text.endsWith('<unfinished ...>')) underWay.set(thread, calls.at(-1))
  }
  return calls
}

test("a task is synced to disk before its response or its tool's receipt leaves", async ({ bootHost }) => {
  test.skip(process.platform !== 'linux', 'It needs strace.')
  const host = await bootHost()
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const { pid } = JSON.parse(readFileSync(join(host.home, 'session-hive/host.json'), 'utf8'))
  const file = join(host.workspace(), 'trace')
  const traced = 'trace=pwrite64,fsync,fdatasync,write,writev'
  const strace = spawn('strace', ['-f', '-y', '-s', '200000', '-e', traced, '-o', file, '-p', String(pid)])
  expect(String((await once(strace.stderr, 'data'))[0])).toContain('attached')

  const send = async (n: number) => (await host.api.sendRelays({ to: [worker.id], text: `Task ${n}` })).items[0].id
  const oneByOne = []
  for (let n = 0; n < TASKS / 2; n++) oneByOne.push(await send(n))
  const together = await Promise.all(Array.from({ length: TASKS / 2 }, (_, n) => send(TASKS + n)))
  await lead.run(call('session_send', { session_id: worker.id, message: 'By tool' }), 'Sent.')
  const [byTool] = (await host.api.listRelays({ from: lead.id })).items
  strace.kill()
  await once(strace, 'close')

  const calls = callsIn(readFileSync(file, 'utf8'))
  const onLog = (name: RegExp) => calls.filter(({ text }) => name.test(text) && text.includes('ledger.sqlite-wal>'))
  const [writes, syncs] = [onLog(/^\d+ +pwrite64\(/), onLog(/^\d+ +f(data)?sync\(/)]
  function expectSynced(id: string, acknowledgement: string) {
    const stored = writes.find(({ text }) => text.includes(id))
    const told = calls.find(
      ({ text }) => text.includes('<socket:') && text.includes(acknowledgement) && text.includes(id),
    )
    const synced = syncs.some(({ began, returned }) => began > stored?.returned && returned < told?.began)
    expect({ id, stored: Boolean(stored), told: Boolean(told), synced }).toEqual({
      id,
      stored: true,
      told: true,
      synced: true,
    })
  }
  for (const id of [...oneByOne, ...together]) expectSynced(id, '201 Created')
  expectSynced(byTool.id, 'tool_call_id')
})
