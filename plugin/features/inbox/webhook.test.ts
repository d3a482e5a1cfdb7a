import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { finish, TestHive } from '../../core/testing/hive.ts'
import { createWebhook, webhookBody } from './webhook.ts'
import { failureStoreOf } from './webhook-failures.ts'
import { CHATS, escapeFor, formatOf } from './webhook-formats.ts'

const { ledger } = new TestHive()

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
async function receiver(respond, { login = '', pace = {}, config = {}, answer = '', title = item.title } = {}) {
  const hook = { requests: [], faults: [], open: true }
  const server = createServer(async (request, response) => {
    hook.requests.push({ url: request.url, headers: request.headers, body: await json(request) })
    const status = respond(hook)
    if (status) response.writeHead(status, { location: '/elsewhere' }).end(answer)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://${login}127.0.0.1:${server.address().port}/secret-topic`
  const needs = {
    url,
    failures: failureStoreOf(ledger, url),
    queue: { all: () => [], add() {}, remove() {} },
    config,
    openItem: id => (hook.open || id === 'last' ? { ...item, id, title } : undefined),
    report: fault => hook.faults.push(fault.message),
    pace: {
      timeoutMs: 5000,
      retryAfterMs: [1, 1],
      rateLimitedMs: [1],
      queueAgainMs: 600_000,
      attentionGraceMs: 1,
      atOnce: 1,
      backlog: 2,
      ...pace,
    },
  }
  const webhook = createWebhook(needs)
  onTestFinished(() => {
    webhook.dispose()
    server.close().closeAllConnections()
  })
  return Object.assign(hook, { webhook, needs, tell: (id = item.id) => webhook.tell({ id, kind: 'approval' }) })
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

test('an item that outlasts an outage of the receiver is announced once that is over', async () => {
  const hook = await receiver(({ requests }) => (requests.length <= 7 ? 503 : 200), { pace: { queueAgainMs: 1 } })
  hook.tell()
  await vi.waitFor(() => expect(hook.webhook.status().last?.ok).toBe(true))
  expect([hook.requests.length, hook.faults.length]).toEqual([8, 1])
})

test('a server that never answers is reported', async () => {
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

test.each([
  ['https://hooks.slack.com/services/T/B/x', 'slack'],
  ['https://hooks.slack.com/triggers/T/1/x', 'json'],
  ['https://discord.com/api/webhooks/1/x', 'discord'],
  ['https://discord.com/api/webhooks/1/x/slack', 'slack'],
  ['https://OPEN.feishu.cn/open-apis/bot/v2/hook/x', 'feishu'],
  ['https://open.larksuite.com/open-apis/bot/v2/hook/x', 'feishu'],
  ['https://oapi.dingtalk.com/robot/send?access_token=x', 'dingtalk'],
  ['https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=x', 'wecom'],
  ['https://discord.com.example.org/hook', 'json'],
])('%s has the format %s', (url, format) => {
  expect(formatOf(new URL(url))).toBe(format)
})

const text = 'Session Hive\nApproval · 发布: bash: deploy\nhttps://dsh.example.com/hive/inbox/?item=i-1'

test.each([
  ['slack', '', { text, mrkdwn: false, unfurl_links: false }],
  ['discord', '?wait=true', { content: text, allowed_mentions: { parse: [] }, flags: 4 }],
  ['feishu', '', { msg_type: 'text', content: { text } }],
  ['dingtalk', '', { msgtype: 'text', text: { content: text } }],
  ['wecom', '', { msgtype: 'text', text: { content: text } }],
])('%s gets its own format', async (webhookFormat, query, body) => {
  const hook = await receiver(() => 200, { config: { webhookFormat, publicUrl: 'https://dsh.example.com' } })
  hook.tell()
  await vi.waitFor(() => expect(hook.webhook.status().last).toMatchObject({ ok: true }))
  expect(hook.requests.map(({ url, body }) => ({ url, body }))).toEqual([{ url: `/secret-topic${query}`, body }])
})

test("a title stays text in Discord, whatever the format, and the item's link stays a link", async () => {
  const config = { webhookFormat: 'discord', publicUrl: 'https://dsh.example.com' }
  const hook = await receiver(() => 200, { config, title: '**a** ||b|| `c` \\_d_\n# e https://x.example' })
  hook.tell()
  await vi.waitFor(() => expect(hook.requests).toHaveLength(1))
  expect(hook.requests[0].body.content.split('\n').slice(1)).toEqual([
    'Approval · 发布: \\*\\*a\\*\\* \\|\\|b\\|\\| \\`c\\` \\\\\\_d\\_ # e https\\://x.example',
    'https://dsh.example.com/hive/inbox/?item=i-1',
  ])
  expect(escapeFor('slack', new URL('https://discord.com/api/webhooks/1/x/slack'))('~a')).toBe('\\~a')
})

test('a failure outlasts a restart, until a message arrives or the URL changes', async () => {
  const hook = await receiver(({ requests }) => (requests.length === 1 ? 404 : 200))
  const { last } = await hook.webhook.test()
  expect(last).toMatchObject({ ok: false, reason: 'status 404' })
  expect(createWebhook(hook.needs).status().last).toEqual(last)
  expect(failureStoreOf(ledger, `${hook.needs.url}2`).get()).toBeUndefined()
  await hook.webhook.test()
  expect(createWebhook(hook.needs).status().last).toBeNull()
})

// The signatures are those that OpenSSL gives for each tool's recipe.
test('Feishu and DingTalk messages are signed', () => {
  expect(CHATS.feishu.message('', 'demo', 100_999).body).toMatchObject({
    timestamp: '100',
    sign: 'jquNHnVOwmDRfw+vqTIrY5dooJAgi5EcRtLsQE4wfXg=',
  })
  expect(CHATS.dingtalk.message('', 'demo', 100_999).query).toEqual({
    timestamp: '100999',
    sign: 'VJSek6v7tNLGSc+EReCuesV6rocLlD6GeeQAtZE07+I=',
  })
})

test('a burst reaches a chat tool in few messages, each within its size limit, and every item is counted', async () => {
  const hook = await receiver(() => 200, { config: { webhookFormat: 'wecom' }, pace: { backlog: 500, chatGapMs: 1 } })
  for (let n = 0; n < 200; n++) hook.tell(`i-${n}`)
  const texts = () => hook.requests.map(request => request.body.text.content)
  const counts = text => text.match(/Approval/g).length + Number(text.match(/and (\d+) more/)?.[1] ?? 0)
  await vi.waitFor(() => expect(texts().reduce((sum, text) => sum + counts(text), 0)).toBe(200))
  expect(texts().length).toBeLessThan(10)
  for (const text of texts()) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2048)
})

test.each([
  [200, '{"code":19002,"msg":"bad params"}', 'refused with code 19002: bad params', 1],
  [200, '{"errcode":45009,"errmsg":"too often"}', 'refused with code 45009: too often', 4],
  [200, '{"code":9499,"msg":"too many request"}', 'refused with code 9499: too many request', 4],
  [200, '{"code":9499,"msg":"Bad Request"}', 'refused with code 9499: Bad Request', 1],
  [200, '{"errcode":660026}', 'refused with code 660026', 4],
  [200, '{"errcode":-1}', 'refused with code -1', 3],
  [200, '{"errcode":"310000","errmsg":"no keyword"}', 'refused with code 310000: no keyword', 1],
  [200, '{"errcode":"0","errmsg":"ok"}', undefined, 1],
  [200, '{"code":"OK"}', undefined, 1],
  [400, '{"code":11232}', 'status 400: {"code":11232}', 4],
  [400, '{"code":19001}', 'status 400: {"code":19001}', 1],
  [200, '{"ok":false,"error":"no_text"}', 'refused: no_text', 1],
  [404, 'Cannot POST /secret-topic', 'status 404: Cannot POST /…', 1],
  [200, '{"code":0,"msg":"success"}', undefined, 1],
  [200, '{"code":200,"message":"success"}', undefined, 1],
  [200, 'null', undefined, 1],
])('%i with %s gives the reason %s', async (status, answer, reason, tries) => {
  const hook = await receiver(() => status, { answer })
  hook.tell()
  await vi.waitFor(() => {
    expect(hook.webhook.status().last).toEqual({ at: expect.any(Number), ok: !reason, reason })
    expect(hook.faults).toHaveLength(reason ? 1 : 0)
  })
  expect(hook.requests).toHaveLength(tries)
})

test('an item that was not announced before a restart is announced after it, and only once', async () => {
  const titles = []
  const server = createServer(async (request, response) => {
    // The first request is never answered.
    if (titles.push((await json(request)).item.title) > 1) response.end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const hive = new TestHive({ webhookUrl: `http://127.0.0.1:${server.address().port}/` })
  onTestFinished(() => hive.dispose().then(() => server.close().closeAllConnections()))
  await hive.launch('worker', 'Count')
  await finish(hive.session('worker'))
  await expect.poll(() => titles, { timeout: 30_000 }).toEqual(['Count'])
  await hive.restart()
  await expect.poll(() => hive.ledger.all('SELECT * FROM webhookQueue'), { timeout: 30_000 }).toEqual([])
  expect(titles).toEqual(['Count', 'Count'])
})
