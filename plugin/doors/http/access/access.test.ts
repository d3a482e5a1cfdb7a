import { afterEach, describe, expect, test, vi } from 'vitest'
import { serveDoors } from '../testing/server.ts'

const HEALTH = '/hive/api/v1/health'
const TOKEN = 'correct-horse-battery-staple-42'
const LINK = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate', 'sec-fetch-dest': 'document' }

const errorOf = ({ text }) => JSON.parse(text).error
const signIn = (ask, fields, headers = {}) =>
  ask('/hive/sign-in', headers, { method: 'POST', body: String(new URLSearchParams(fields)) })
const cookieOf = ({ headers }) => headers['set-cookie'][0].split(';')[0]

afterEach(() => vi.useRealTimers())

describe('the fence', () => {
  test.each([
    [{}, 200],
    [{ host: 'LOCALHOST:1' }, 200],
    [{ host: '[::1]:3080' }, 200],
    [{ host: '127.8.0.1' }, 200],
    [{ host: 'lan.test:9' }, 200],
    [{ host: 'exact.test:8443' }, 200],
    [{ host: 'lan.test', origin: 'https://lan.test', 'sec-fetch-site': 'same-origin' }, 200],
    [{ host: 'exact.test:8444' }, 403],
    [{ host: 'other.test' }, 403],
    [{ host: '127.0.0.1.other.test' }, 403],
    [{ host: 'sub.lan.test' }, 403],
    [{ host: 'localhost:1', origin: 'http://localhost:2' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
  ])('%o gets %i on the API, the pages and the frame', async (headers, status) => {
    const { ask } = await serveDoors({ trustedHosts: ['lan.test', 'exact.test:8443'] })
    for (const path of [HEALTH, '/hive/', '/hive/frame']) expect((await ask(path, headers)).status).toBe(status)
  })

  test('names the host that it refuses, and the flag that admits it', async () => {
    const { ask } = await serveDoors()
    expect(errorOf(await ask(HEALTH, { host: 'other.test' }))).toEqual({
      code: 'FORBIDDEN',
      message: expect.stringMatching(/"other\.test".*--trusted-host/),
    })
  })

  test('a link from another site opens a page, but neither the API nor a frame', async () => {
    const { ask } = await serveDoors()
    expect((await ask('/hive/inbox/', LINK)).status).toBe(200)
    expect((await ask('/hive/api/v1/backup', LINK)).status).toBe(403)
    expect((await ask('/hive/%61pi/v1/health', LINK)).status).toBe(403)
    expect((await ask('/hive/inbox/', { ...LINK, 'sec-fetch-dest': 'iframe' })).status).toBe(403)
  })

  test('the token does not lift it', async () => {
    const { ask } = await serveDoors({ token: TOKEN })
    expect((await ask(HEALTH, { authorization: `Bearer ${TOKEN}`, origin: 'http://other.test' })).status).toBe(403)
    expect((await signIn(ask, { token: TOKEN }, { origin: 'http://other.test' })).status).toBe(403)
  })
})

describe('the token', () => {
  test.each([
    [`Bearer ${TOKEN}`, 200],
    [`bearer   ${TOKEN}`, 200],
    [`Bearer ${TOKEN}x`, 401],
    [`Bearer ${TOKEN.slice(0, -1)}`, 401],
    [`Bearer ${TOKEN.toUpperCase()}`, 401],
    [`Basic ${TOKEN}`, 401],
    ['Bearer ', 401],
  ])('"%s" gets %i', async (authorization, status) => {
    const { ask } = await serveDoors({ token: TOKEN })
    expect((await ask(HEALTH, { authorization })).status).toBe(status)
  })

  test('guards every route and page, and leaves only the frame and the manifest open', async () => {
    const { ask } = await serveDoors({ token: TOKEN })
    const api = ['openapi.json', 'events', 'backup', 'relays/x.png', `health?token=${TOKEN}`]
    for (const path of [...api.map(route => `api/v1/${route}`), 'inbox/', '_next/static/app.js', 'nowhere/']) {
      expect((await ask(`/hive/${path}`)).status, path).toBe(401)
    }
    for (const path of ['frame', 'manifest.webmanifest']) expect((await ask(`/hive/${path}`)).status).toBe(200)
  })

  test('a refusal tells a missing token from a wrong one, and repeats neither', async () => {
    const { ask, faults } = await serveDoors({ token: TOKEN })
    const wrong = await ask(HEALTH, { authorization: 'Bearer my-guess' })
    expect(errorOf(await ask(HEALTH)).message).toContain('needs its token')
    expect(errorOf(wrong).message).toContain('The token is wrong')
    expect(wrong.headers['www-authenticate']).toBe('Bearer')
    expect(wrong.text + (await signIn(ask, { token: 'my-guess' })).text).not.toMatch(/my-guess|horse/)
    expect(faults).toEqual([])
  })

  test('signing in sets a cookie that does not hold the token, and returns to the page', async () => {
    const { ask } = await serveDoors({ token: TOKEN })
    expect((await ask('/hive/inbox/?item=a&b')).text).toContain('name="next" value="/hive/inbox/?item=a&amp;b"')
    const answer = await signIn(ask, { token: ` ${TOKEN}\r\n`, next: '/hive/inbox/?item=a' })
    expect(answer).toMatchObject({ status: 303, headers: { location: '/hive/inbox/?item=a' } })
    expect(answer.headers['set-cookie'][0]).toMatch(/Path=\/hive; HttpOnly; SameSite=Lax$/)
    expect(cookieOf(answer)).not.toContain(TOKEN)
    expect((await ask(HEALTH, { cookie: cookieOf(answer) })).status).toBe(200)
  })

  test('the cookie is Secure behind TLS', async () => {
    const { ask } = await serveDoors({ token: TOKEN, trustedHosts: ['lan.test'] })
    const { headers } = await signIn(ask, { token: TOKEN }, { host: 'lan.test', origin: 'https://lan.test' })
    expect(headers['set-cookie'][0]).toContain('; Secure')
  })

  test('a cookie ends when it is changed, when it expires and when the token changes', async () => {
    const headers = { host: 'localhost:3080' }
    const { ask } = await serveDoors({ token: TOKEN })
    const cookie = cookieOf(await signIn(ask, { token: TOKEN }, headers))
    const renewed = await serveDoors({ token: `${TOKEN}-new` })
    expect((await ask(HEALTH, { ...headers, cookie })).status).toBe(200)
    expect((await ask(HEALTH, { ...headers, cookie: cookie.replace('=', '=9') })).status).toBe(401)
    expect((await renewed.ask(HEALTH, { ...headers, cookie })).status).toBe(401)
    vi.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1000)
    expect((await ask(HEALTH, { ...headers, cookie })).status).toBe(401)
  })

  test.each(['//other.test/', 'https://other.test/', '/hive/../api', '/\\other.test', ''])(
    'signing in with next=%j stays in the dashboard',
    async next => {
      const { ask } = await serveDoors({ token: TOKEN })
      expect((await signIn(ask, { token: TOKEN, next })).headers.location).toBe('/hive/')
    },
  )

  test('the sign-in page speaks the language of the browser', async () => {
    const { ask } = await serveDoors({ token: TOKEN })
    expect((await ask('/hive/', { 'accept-language': 'zh-CN,zh;q=0.9,en;q=0.8' })).text).toContain('访问令牌')
    expect((await ask('/hive/', { 'accept-language': 'de,en;q=0.8' })).text).toContain('Access token')
  })
})

describe("the host's login", () => {
  const login = request => request.headers.cookie === 'dsh-auth=yes'

  test('is required where there is one, and no token stands in for it unless one is set', async () => {
    const { ask } = await serveDoors({ login })
    expect((await ask(HEALTH, { cookie: 'dsh-auth=yes' })).status).toBe(200)
    expect((await ask(HEALTH, { authorization: 'Bearer undefined' })).status).toBe(401)
    expect((await signIn(ask, { token: '' })).status).toBe(401)
    expect((await ask('/hive/')).text).not.toContain('<form')
  })

  test('and the token each admit a request', async () => {
    const { ask } = await serveDoors({ login, token: TOKEN })
    expect((await ask(HEALTH, { cookie: 'dsh-auth=yes' })).status).toBe(200)
    expect((await ask(HEALTH, { authorization: `Bearer ${TOKEN}` })).status).toBe(200)
    expect((await ask(HEALTH)).status).toBe(401)
  })

  test('refuses when its check fails', async () => {
    const fault = new Error('no such method')
    const { ask, faults } = await serveDoors({ login: () => Promise.reject(fault) })
    expect((await ask(HEALTH)).status).toBe(401)
    expect(faults).toEqual([fault])
  })
})
