import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { createClient } from './index.ts'
import { hostUrlOf } from './transport.ts'

async function serve(status, body) {
  const asked = []
  const server = createServer((request, response) => {
    asked.push(request.url)
    response.writeHead(status, { 'content-type': body.startsWith('<') ? 'text/html' : 'application/json' }).end(body)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close())
  return { api: createClient({ baseUrl: `http://127.0.0.1:${server.address().port}` }), asked, server }
}

test.each([
  ['http://127.0.0.1:3080', 'http://127.0.0.1:3080'],
  ['http://127.0.0.1:3080/hive', 'http://127.0.0.1:3080'],
  ['https://hive/hive/inbox/?item=a', 'https://hive'],
  ['https://dsh.test/?session=a', 'https://dsh.test'],
  ['https://dsh.test/hives/hive/api/v1', 'https://dsh.test/hives'],
])('%s is an address of the host %s', (address, host) => {
  expect(hostUrlOf(address)).toBe(host)
})

test('ids and queries travel as text, and empty values are left out', async () => {
  const { api, asked } = await serve(200, '{}')
  await api.getRelay('a/b?c')
  await api.listRelays({ q: '你 &x=1', state: undefined, session: '', brief: false })
  expect(asked).toEqual(['/hive/api/v1/relays/a%2Fb%3Fc', '/hive/api/v1/relays?q=%E4%BD%A0+%26x%3D1&brief=false'])
})

test.each([200, 502])('a web page with status %i is not taken for an answer', async status => {
  const { api } = await serve(status, '<!doctype html>')
  await expect(api.health()).rejects.toMatchObject({ code: 'BAD_RESPONSE', status })
})

test('a host that is down is UNREACHABLE, and an abort stays an abort', async () => {
  const { api, server } = await serve(200, '{}')
  await expect(api.health({ signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' })
  await once(server.close(), 'close')
  await expect(api.health()).rejects.toMatchObject({ code: 'UNREACHABLE', status: 0 })
})

test('a stream that is refused access is not tried again', async () => {
  const { api, asked } = await serve(401, '{"error":{"code":"UNAUTHORIZED","message":"No."}}')
  await expect(api.events().next()).rejects.toMatchObject({ code: 'UNAUTHORIZED' })
  expect(asked).toHaveLength(1)
})

test('a web page in place of the stream is reported as such', async () => {
  const { api } = await serve(200, '<!doctype html>\n\n')
  const onBreak = error => {
    throw error
  }
  await expect(api.events({ onBreak }).next()).rejects.toMatchObject({ code: 'BAD_RESPONSE' })
})

test('a stream is read with any line ending, and resumes from an id that came without an event', async () => {
  const resumedFrom = []
  const server = createServer((request, response) => {
    resumedFrom.push(request.headers['last-event-id'])
    const first = resumedFrom.length === 1
    response.end(first ? 'retry: 1000\nid: 7\n\n' : ':\r\n\r\nid:8\r\ndata:{"type":\r\ndata:"resync"}\r\n\r\n')
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close())
  const events = createClient({ baseUrl: `http://127.0.0.1:${server.address().port}` }).events()
  expect((await events.next()).value).toEqual({ type: 'resync', eventId: '8' })
  expect(resumedFrom).toEqual([undefined, '7'])
  await events.return()
})
