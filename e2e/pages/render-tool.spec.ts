import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, eventually, expect, test, together } from '../support/index.ts'
import { example, show, YES_OR_NO } from './helpers.ts'

test('a page that asks nothing returns at once, and stays under its session', { tag: '@main' }, async ({
  host,
  api,
}) => {
  const session = await host.session('Reporter')
  writeFileSync(join(session.cwd, 'chart.png'), 'pixels')
  writeFileSync(join(session.cwd, 'report.html'), `${example('report')}<img src="chart.png">`)
  const item = await show(host, session, { path: 'report.html' })

  expect((await session.result('render')).json).toEqual({
    answered: false,
    reason: 'displayed',
    pageId: item.detail.pageId,
  })
  expect(item).toMatchObject({ title: 'Tidepool 2.4: test and speed report', closeReason: 'displayed' })
  expect((await api.getPage(item.id)).html).toContain('<img src="data:image/png;base64,cGl4ZWxz">')
})

test('a bad call is refused with its cause, and stores nothing', async ({ host, api }) => {
  const [session, other] = await host.sessions('Careless', 'Other')
  const { pageId } = (await show(host, other, { html: '<p>Mine' })).detail
  const calls: [object, string][] = [
    [{}, 'exactly one of html'],
    [{ html: '<p>', path: 'a.html' }, 'exactly one of html'],
    [{ html: 7 }, 'html must be of type string'],
    [{ html: 'x'.repeat(200_001) }, 'limit of 200000'],
    [{ html: '<p>', title: 'x'.repeat(121) }, 'at most 120 characters'],
    [{ html: '<p>', timeoutSeconds: -1 }, 'timeoutSeconds must be'],
    [{ path: 'missing.html' }, '"missing.html" does not exist'],
    [{ html: '<img src="missing.png">' }, '"missing.png" does not exist'],
    [{ html: '<p>', pageId }, 'This session has no page'],
  ]
  await session.run(together(...calls.map(([args]) => call('render', args))))
  for (const [index, [, cause]] of calls.entries())
    expect((await session.result('render', index)).text).toContain(cause)
  expect((await api.listInbox({ session: session.id, kind: 'page', state: 'all' })).items).toEqual([])
})

test('a bad answer leaves the page open, and a dismissal ends the wait', async ({ host, api }) => {
  const session = await host.session('Asker')
  const item = await show(host, session, { html: YES_OR_NO })
  await expect(api.answerItem(item.id, { decision: 'allow' })).rejects.toMatchObject({ status: 400 })
  await expect(api.answerItem(item.id, { data: 'x'.repeat(17_000), summary: 'Big' })).rejects.toThrow('16 KB')

  expect((await api.dismissItems([item.id])).items).toMatchObject([{ closeReason: 'dismissed' }])
  expect((await session.result('render')).json).toMatchObject({ answered: false, reason: 'dismissed' })
})

test('stopping the turn withdraws its page', async ({ host, api }) => {
  const session = await host.session('Asker')
  const item = await show(host, session, { html: YES_OR_NO })
  await session.cancel()
  expect(await session.turnsEnded(1)).toEqual(['aborted'])
  await expect.poll(async () => (await api.getItem(item.id)).closeReason).toBe('withdrawn')
})

test("a subagent's page is answered in its call", async ({ host, api, model }) => {
  const session = await host.session('Parent')
  model.otherwise(request => request.results[0]?.text ?? call('render', { title: 'From below', html: YES_OR_NO }))
  await session.script(call('subagent', { description: 'Ask', prompt: 'Ask the person' })).prompt()
  const item = await eventually(async () => (await api.listInbox()).items.find(each => each.title === 'From below'))
  await api.answerItem(item.id, { data: 1, summary: 'Go on' })
  const request = await model.until(each => each.sessionId === item.sessionId && each.results.length > 0)
  expect(request.results[0].json).toMatchObject({ answered: true, summary: 'Go on' })
})

test('a call that names what cannot load, or gives no time, returns at once and leaves its page open', async ({
  host,
}) => {
  const session = await host.session('Charter')
  const library = `${host.url}/chart.umd.js`
  const broken = await show(host, session, { html: `<script src="${library}"></script>${YES_OR_NO}` })
  const { pageId } = broken.detail
  expect((await session.result('render')).json).toMatchObject({ pageId, warning: expect.stringContaining(library) })
  await session.turnsEnded(1)

  const fixed = await show(host, session, { html: YES_OR_NO, pageId, timeoutSeconds: 0 })
  expect((await session.result('render', 1)).json).toEqual({ answered: false, reason: 'displayed', pageId })
  expect([broken.state, fixed.state]).toEqual(['open', 'open'])
  await host.api.answerItem(fixed.id, { data: 1, summary: 'Looks right' })
  await session.shown('Looks right')
})
