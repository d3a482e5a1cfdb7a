import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { PAGE_FRAME_HEADERS } from '../../../lib/contract/page-frame.ts'
import { INLINE_SCRIPT, serveDoors } from './testing/server.ts'

const policyOf = ({ headers }) => headers['content-security-policy'].split('; ')
const hashOf = code => `'sha256-${createHash('sha256').update(code).digest('base64')}'`

test('a page may run its own inline scripts and no others, and only its own origin may frame it', async () => {
  const { ask } = await serveDoors()
  expect(policyOf(await ask('/hive/'))).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      `script-src 'self' ${hashOf(INLINE_SCRIPT)}`,
      "connect-src 'self'",
      "frame-ancestors 'self'",
    ]),
  )
  expect(policyOf(await ask('/hive/inbox/'))).toContain("script-src 'self'")
})

test('an unchanged page is answered with 304 and keeps its policy', async () => {
  const { ask } = await serveDoors()
  const first = await ask('/hive/')
  const again = await ask('/hive/', { 'if-none-match': first.headers.etag })
  expect(first.headers['cache-control']).toBe('private, no-cache')
  expect(again.status).toBe(304)
  expect(policyOf(again)).toEqual(policyOf(first))
})

test('hashed files are compressed and cached for good, and a missing one is not cached', async () => {
  const { ask } = await serveDoors()
  const plain = await ask('/hive/_next/static/app.js')
  const packed = await ask('/hive/_next/static/app.js', { 'accept-encoding': 'gzip, br' })
  expect(packed.headers).toMatchObject({
    vary: 'Accept-Encoding',
    'cache-control': expect.stringContaining('immutable'),
  })
  expect(gunzipSync(packed.bytes)).toEqual(plain.bytes)
  expect(packed.bytes.length).toBeLessThan(plain.bytes.length / 10)
  expect((await ask('/hive/_next/static/gone.js')).headers['cache-control']).toBe('private, no-cache')
})

test('an address without its last slash is redirected with its query', async () => {
  const { ask } = await serveDoors()
  expect((await ask('/hive')).headers.location).toBe('/hive/')
  expect((await ask('/hive/inbox?item=a')).headers.location).toBe('/hive/inbox/?item=a')
})

test('HEAD is answered, and the manifest has its own type', async () => {
  const { ask } = await serveDoors()
  expect(await ask('/hive/inbox/', {}, { method: 'HEAD' })).toMatchObject({ status: 200, text: '' })
  expect((await ask('/hive/manifest.webmanifest')).headers['content-type']).toMatch(/^application\/manifest\+json/)
})

test("an unknown page gets the export's 404 page", async () => {
  const { ask } = await serveDoors()
  const answer = await ask('/hive/nowhere/')
  expect(answer).toMatchObject({ status: 404, text: expect.stringContaining('No such page') })
  expect(policyOf(answer)).toContain(`script-src 'self' ${hashOf('lost()')}`)
})

test.each([
  '/hive/../private.txt',
  '/hive/..%2fprivate.txt',
  '/hive/%2e%2e/private.txt',
  '/hive/a%00.txt',
  '/hive/%E0%A4.txt',
])('%s reads nothing outside the export', async path => {
  const { ask, faults } = await serveDoors()
  const { status, text } = await ask(path)
  expect([400, 404]).toContain(status)
  expect(faults).toEqual([])
  expect(text).not.toBe('private')
})

test('a missing export is named as the cause', async () => {
  const { ask, outDir } = await serveDoors()
  rmSync(outDir, { recursive: true })
  expect((await ask('/hive/')).text).toContain('The dashboard is missing')
})

test("the frame for agents' pages has its own policy and not the dashboard's", async () => {
  const { ask } = await serveDoors()
  expect((await ask('/hive/frame')).headers).toMatchObject(PAGE_FRAME_HEADERS)
})
