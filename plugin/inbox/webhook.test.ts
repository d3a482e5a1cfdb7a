import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createWebhook, webhookBody } from './webhook.ts'

const item = {
  id: 'i-1',
  kind: 'approval',
  sessionId: 's',
  sessionTitle: '发布',
  title: 'bash: deploy',
  blocks: 2,
  createdAt: 5,
  excerpt: 'private words',
  detail: { arguments: 'private arguments' },
}

/** `respond` gives a status, or nothing to leave the request hanging. */
async function receiver(respond, { login = '', pace = {} } = {}) {
  const hook = { requests: [], faults: [], open: true }
  const server = createServer(async (request, response) => {
    hook.requests.push({ url: request.url, headers: request.headers, body: await json(request) })
    const status = respond(hook)
    if (status) response.writeHead(status, { location: '/elsewhere' }).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const webhook = createWebhook({
    url: `http://${login}127.0.0.1:${server.address().port}/secret-topic`,
    openItem: id => (hook.open || id === 'last' ? { ...item, id } : undefined),
    report: fault => hook.faults.push(fault.message),
    pace: { timeoutMs: 5000, retryAfterMs: [1, 1], attentionGraceMs: 1, atOnce: 1, backlog: 2, ...pace },
  })
  onTestFinished(() => {
    webhook.dispose()
    server.close().closeAllConnections()
  })
  return Object.assign(hook, { tell: (id = item.id) => webhook.tell({ id, kind: 'approval' }) })
}

test('the body names the item and holds none of its content', () => {
  expect(webhookBody(item)).toEqual({
    event: 'inbox.opened',
    text: 'Approval · 发布: bash: deploy',
    path: '/hive/inbox/?item=i-1',
    item: {
      id: 'i-1',
      kind: 'approval',
      sessionId: 's',
      sessionTitle: '发布',
      title: 'bash: deploy',
      blocks: 2,
      createdAt: 5,
    },
  })
})

test("a title cannot mention a chat tool's whole channel", () => {
  expect(webhookBody({ ...item, title: '<!channel> @all' }).text).toContain('‹!channel› ＠all')
})

test('a login in the URL goes as a header', async () => {
  const hook = await receiver(() => 200, { login: 'me:p%40ss@' })
  hook.tell()
  await vi.waitFor(() => expect(hook.requests[0]?.headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`))
})

test.each([
  [503, 3],
  [404, 1],
  [307, 1],
])('status %i is tried %i times, and reported without the secret path', async (status, tries) => {
  const hook = await receiver(() => status)
  hook.tell()
  await vi.waitFor(() => expect(hook.faults).toEqual([expect.stringContaining(`status ${status}`)]))
  expect(hook.requests).toHaveLength(tries)
  expect(hook.faults[0]).not.toContain('secret-topic')
})

test('a server that never answers is given up on', async () => {
  const hook = await receiver(() => undefined, { pace: { timeoutMs: 20 } })
  hook.tell()
  await vi.waitFor(() => expect(hook.faults).toEqual([expect.stringContaining('timeout')]))
})

test('an item that closes meanwhile is not tried again', async () => {
  const hook = await receiver(hook => {
    hook.open = false
    return hook.requests.length === 1 ? 500 : 200
  })
  hook.tell()
  hook.tell('last')
  await vi.waitFor(() => expect(hook.requests.map(request => request.body.item.id)).toEqual(['i-1', 'last']))
})

test('the backlog behind a slow server is bounded, and its overflow reported once', async () => {
  const hook = await receiver(() => undefined)
  for (let n = 0; n < 10; n++) hook.tell(`i-${n}`)
  await vi.waitFor(() => expect(hook.faults).toEqual([expect.stringContaining('2 others were waiting')]))
})
