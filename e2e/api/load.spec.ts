import { once } from 'node:events'
import { get } from 'node:http'
import { MAX_STREAMS } from '../../plugin/doors/http/events/streams.ts'
import { expect, gate, test } from '../support/index.ts'
import { ask } from './support.ts'

test('with every stream taken, idle readers, oversized bodies and a full queue, the host still serves', async ({
  host,
  api,
}) => {
  const [worker, bystander] = await host.sessions('Worker', 'Bystander')
  const busy = gate()
  worker.script(busy.hold('Never said.'))
  const [running] = (await api.sendRelays({ to: [worker.id], text: 'Keep busy' })).items
  await busy.reached

  const opening = Array.from({ length: MAX_STREAMS + 5 }, () => once(get(`${host.url}/hive/api/v1/events`), 'response'))
  const responses = (await Promise.all(opening)).map(([response]) => response)
  const streams = responses.filter(({ statusCode }) => statusCode === 200)
  const chains = []
  try {
    expect(streams.length).toBeGreaterThanOrEqual(100)
    expect(new Set(responses.map(({ statusCode }) => statusCode))).toEqual(new Set([200, 429]))
    // Only this one is ever read.
    let heard = ''
    streams[0].setEncoding('utf8').on('data', text => (heard += text))

    const oversized = Array.from({ length: 10 }, () => ask(host, 'POST', '/relays', 'x'.repeat(8_000_000)))
    for (const batch of ['a', 'b']) {
      const texts = Array.from({ length: 500 }, (_, index) => `Task ${batch}${index}`)
      chains.push((await api.sendRelays({ to: texts.map(() => worker.id), texts })).items[0].chainId)
    }
    await expect(api.sendRelays({ to: [worker.id], text: 'One too many' })).rejects.toMatchObject({
      status: 429,
      code: 'QUEUE_FULL',
    })
    for (const { status } of await Promise.all(oversized)) expect(status).toBe(413)

    await bystander.run('Still here.')
    expect((await fetch(host.url)).status).toBe(200)
    await expect.poll(() => /Task b499|resync/.test(heard)).toBe(true)
  } finally {
    for (const response of responses) response.destroy()
    for (const id of [...chains, running.chainId]) await api.stopChain(id)
  }
  const events = api.events({ catchUp: true })
  expect((await events.next()).value.type).toBe('resync')
  await events.return()
})
