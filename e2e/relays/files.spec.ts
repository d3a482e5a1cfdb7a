import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, expect, test, together } from '../support/index.ts'
import { ask, relay, relaysOf } from './helpers.ts'

test.use({ hostOptions: { config: { maxFileBytes: 1000 } } })

const pathIn = (text: string) => JSON.parse(/read-only copies:\n- (".*")/.exec(text)[1])

test('sessions hand each other files as they were at the send, and read them with their own tools', async ({
  host,
}) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  writeFileSync(join(lead.cwd, '数据 1.csv'), 'tide,3.2')
  writeFileSync(join(lead.cwd, 'plot.svg'), '<svg/>')
  worker.script(
    ({ input }) => {
      rmSync(join(lead.cwd, '数据 1.csv'))
      return call('read', { file_path: pathIn(input) })
    },
    call('reply', { text: 'Plotted.', files: ['plot.svg'] }),
  )
  await lead.run(ask(worker, 'Plot this', { files: ['数据 1.csv'] }))

  expect(readFileSync(pathIn((await lead.shown('Plotted.')).input), 'utf8')).toBe('<svg/>')
  expect((await worker.result('read')).text).toContain('tide,3.2')
  const { id, files } = await relay(host, worker, 'Plot this', 'replied')
  expect(files).toMatchObject([
    { name: '数据 1.csv', with: 'request', bytes: 8 },
    { name: 'plot.svg', with: 'reply' },
  ])
  const { headers } = await fetch(host.api.fileUrl(files[1].id))
  expect([headers.get('content-type'), headers.get('content-disposition')]).toEqual([
    'application/octet-stream',
    "attachment; filename*=UTF-8''plot.svg",
  ])
  expect((await host.api.retryRelay(id)).files).toEqual([files[0]])
})

test('a file outside the workspace, by path or by link, or over the limit, sends nothing', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const outside = join(host.workspace('other'), 'secret')
  writeFileSync(outside, 'secret')
  symlinkSync(outside, join(lead.cwd, 'link'))
  writeFileSync(join(lead.cwd, 'large'), 'x'.repeat(1001))
  const paths = [outside, '../other/secret', 'link', 'large', 'missing', '.']
  await lead.run(...paths.map(path => ask(worker, 'Look', { files: [path] })), 'Refused.')

  const codes = await Promise.all(paths.map(async (_, at) => (await lead.result('send_to_session', at)).json.code))
  expect(codes).toEqual(['FORBIDDEN', 'FORBIDDEN', 'FORBIDDEN', 'TOO_LARGE', 'NOT_FOUND', 'INVALID_ARGUMENT'])
  expect(await relaysOf(host, { from: lead.id })).toEqual([])
  await expect(host.api.uploadFile('large', new Uint8Array(1001))).rejects.toThrow('maxFileBytes')
  expect(await host.api.uploadFile('..\\..\\a\nb.txt', new Uint8Array(1))).toMatchObject({ name: 'a_b.txt' })
})

test("a person attaches a file in the launcher, and downloads the reply's", async ({ host, page }) => {
  const worker = await host.session('Worker')
  writeFileSync(join(worker.cwd, '报告.html'), '<script>alert(1)</script>')
  worker.script(({ input }) =>
    call('reply', { text: `Read ${readFileSync(pathIn(input), 'utf8')}`, files: ['报告.html'] }),
  )
  await page.goto(`${host.url}/hive/launch/?to=${worker.id}`)
  await page.getByRole('textbox', { name: 'Task' }).fill('Read it')
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('my notes') })
  await expect(page.getByRole('link', { name: 'notes.txt' })).toBeVisible()
  await page.reload()
  await expect(page.getByRole('link', { name: 'notes.txt' })).toBeVisible()
  await page.getByRole('button', { name: /^Send/ }).click()

  await expect(page.getByText('Read my notes')).toBeVisible()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: '报告.html' }).click(),
  ])
  expect(readFileSync(await download.path(), 'utf8')).toBe('<script>alert(1)</script>')
})

test('the sends of one step keep their order, though the first has a file to store', async ({ host, api }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  writeFileSync(join(lead.cwd, 'tides.csv'), '6:00,high\n')
  const texts = Array.from({ length: 15 }, (_, part) => `Part ${part}`)
  const sends = texts.map((message, part) =>
    part % 3 === 1
      ? call('session_send', { session_id: worker.id, message })
      : call('send_to_session', { sessionId: worker.id, message, files: part === 0 ? ['tides.csv'] : undefined }),
  )
  worker.always('Done.')
  lead.always('Noted.')
  await lead.run(together(...sends))

  const { items } = await api.listRelays({ from: lead.id })
  expect(items.map(({ text }) => text).reverse()).toEqual(texts)
})
