import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { json } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createClient } from '../../../../lib/api/index.ts'
import { RelayQuery, SendRelays } from '../../../../lib/contract/relays.ts'
import { listen, OFF_REASON, serveDoors } from '../testing/server.ts'
import { check, readJson, without } from './input.ts'

describe('while the hive is off', () => {
  test('health answers, and every other route gives 503 with the reason', async () => {
    const { url } = await serveDoors()
    const api = createClient({ baseUrl: url })
    expect(await api.health()).toMatchObject({ ok: false })
    for (const call of [api.listRelays, api.backup, () => api.sendRelays({ to: ['a'], text: 'b' })]) {
      await expect(call()).rejects.toMatchObject({ code: 'HIVE_OFF', status: 503, message: OFF_REASON })
    }
  })

  test('an unknown route is told where the routes are listed', async () => {
    const { ask } = await serveDoors()
    const { status, text } = await ask('/hive/api/v1/relays', {}, { method: 'PUT' })
    expect(status).toBe(404)
    expect(JSON.parse(text).error.message).toMatch(/PUT \/hive\/api\/v1\/relays.*openapi\.json/)
  })
})

describe('the API document', () => {
  const read = async () => JSON.parse((await (await serveDoors()).ask('/hive/api/v1/openapi.json')).text)

  test('has one operation for each method of the client, with its verb and path', async () => {
    const { paths } = await read()
    const operations = Object.entries(paths).flatMap(([path, verbs]) =>
      Object.entries(verbs).map(([verb, { operationId }]) => [operationId, `${verb.toUpperCase()} ${path}`]),
    )
    const fetched = vi.spyOn(globalThis, 'fetch')
    onTestFinished(() => fetched.mockRestore())
    fetched.mockImplementation(async () => Response.json({ error: { code: 'FORBIDDEN' } }, { status: 403 }))
    const calls = {}
    for (const [name, method] of Object.entries(createClient()).filter(([name]) => !name.endsWith('Url'))) {
      const called = method('ID')
      await (called.next?.() ?? called).catch(() => {})
      const [url, request] = fetched.mock.lastCall
      calls[name] = `${request.method} ${url.split('?')[0].replace('/hive/api/v1', '').replace('ID', '{id}')}`
    }
    expect(calls).toEqual(Object.fromEntries(operations))
  })

  test('describes parameters, bodies and results, and every reference resolves', async () => {
    const document = await read()
    const { get, post } = document.paths['/relays']
    expect(document).toMatchObject({ openapi: '3.1.0', info: { version: '1.2.3' } })
    expect(get.parameters.find(({ name }) => name === 'limit').schema).toMatchObject({ maximum: 500, default: 100 })
    expect(post.parameters).toMatchObject([{ name: 'idempotency-key', in: 'header' }])
    expect(document.components.schemas.sendRelaysBody.required).toEqual(['to'])
    expect(Object.keys(post.responses)).toEqual(['201', 'default'])
    const named = Array.from(JSON.stringify(document).matchAll(/"\$ref":"([^"]+)"/g), ([, ref]) => ref)
    expect(new Set(named)).toEqual(
      new Set(Object.keys(document.components.schemas).map(name => `#/components/schemas/${name}`)),
    )
  })
})

describe('a body', () => {
  const JSON_TYPE = { 'content-type': 'application/json' }
  const echo = () =>
    listen(async (incoming, response) => {
      const result = await readJson(incoming, 100).catch(({ code, message }) => ({ code, message }))
      response.end(JSON.stringify(result))
    })
  const post = async (body, headers = JSON_TYPE) =>
    (await fetch(await echo(), { method: 'POST', body, headers })).json()

  test('is read with a BOM, CRLF and Chinese text, and counts as empty where there is none', async () => {
    expect(await post('\ufeff{\r\n"text": "你好"\r\n}')).toEqual({ text: '你好' })
    expect(await post('{}', { 'content-type': 'Application/JSON; charset="UTF-8"' })).toEqual({})
    expect(await post(undefined, {})).toEqual({})
  })

  test.each([
    ['malformed', '{"to": [', JSON_TYPE, 'not valid JSON'],
    ['not UTF-8', Buffer.from('"caf\xe9"', 'latin1'), JSON_TYPE, 'UTF-8'],
    ['of another type', '{}', { 'content-type': 'text/plain' }, 'Content-Type: application/json'],
  ])('that is %s is refused', async (_name, body, headers, cause) => {
    expect(await post(body, headers)).toEqual({ code: 'INVALID_ARGUMENT', message: expect.stringContaining(cause) })
  })

  test('is read at the limit and refused one byte past it', async () => {
    expect(await post(`"${'a'.repeat(98)}"`)).toHaveLength(98)
    expect(await post(`"${'a'.repeat(99)}"`)).toMatchObject({ code: 'TOO_LARGE' })
  })

  test.each([
    ['announces', { 'content-length': 10 ** 10 }, 'a'],
    ['streams', {}, 'a'.repeat(101)],
  ])('that %s too much is refused before it ends', async (_name, headers, start) => {
    const unfinished = request(await echo(), { method: 'POST', headers: { ...JSON_TYPE, ...headers } })
    unfinished.write(start)
    const [response] = await once(unfinished, 'response')
    expect(await json(response)).toMatchObject({ code: 'TOO_LARGE' })
    unfinished.destroy()
  })
})

test.each([
  ['announced', 'content-length: 2000000', text => text],
  ['streamed', 'transfer-encoding: chunked', text => `${text.length.toString(16)}\r\n${text}\r\n`],
])(
  'a client may take its time over the rest of a refused body, %s, and use the connection again',
  async (name, head, frame) => {
    const { url } = await serveDoors({ token: 'a'.repeat(24) })
    vi.useFakeTimers({ toFake: ['setTimeout'] })
    onTestFinished(() => vi.useRealTimers())
    const socket = connect(Number(new URL(url).port), '127.0.0.1').setEncoding('utf8')
    let heard = ''
    socket.on('data', text => (heard += text))
    const hear = async text => {
      while (!heard.includes(text)) await once(socket, 'data')
    }
    const half = frame('a'.repeat(1_000_000))

    socket.write(`POST /hive/sign-in HTTP/1.1\r\nhost: localhost\r\n${head}\r\n\r\n${half}`)
    await hear('TOO_LARGE')
    await vi.advanceTimersByTimeAsync(2000)
    socket.write(
      `${half}${name === 'streamed' ? frame('') : ''}GET /hive/api/v1/health HTTP/1.1\r\nhost: localhost\r\n\r\n`,
    )
    await hear('UNAUTHORIZED')
    expect(heard.match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 413', 'HTTP/1.1 401'])
  },
)

describe('a check', () => {
  test.each([
    [{}, '"to" is required'],
    [[], 'The body must be of type object'],
    [{ to: 'a' }, '"to" must be of type array'],
    [{ to: [] }, '"to" must not be empty'],
    [{ to: ['a', ' '] }, '"to.1" must not be empty'],
    [{ to: Array(501).fill('a') }, '"to" must have at most 500 items'],
    [{ to: ['a'], mode: 'now' }, '"mode" must be one of followup, steer'],
    [{ to: ['a'], txt: 'b' }, 'The body cannot have txt'],
  ])('names the fault and the fields: %#', (body, fault) => {
    expect(() => check(SendRelays.strict(), body, 'The body')).toThrow(
      `${fault}. The body takes to, text, texts, mode, expectReply`,
    )
  })

  test('takes an empty query value as not given', () => {
    expect(check(RelayQuery, without('', { state: '', limit: '', q: ' 你好 ' }), 'The query')).toEqual({
      limit: 100,
      q: '你好',
    })
  })
})
