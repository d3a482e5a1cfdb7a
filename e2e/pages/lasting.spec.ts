import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { call, eventually, expect, fail, test } from '../support/index.ts'
import { clickInPage, example, inDsh, inInbox, show, viewerOf, YES_OR_NO } from './helpers.ts'

const keptMailOf = (host, session) =>
  eventually(async () => {
    const { items } = await host.api.listInbox({ session: session.id, kind: 'attention' })
    return items.find(item => item.detail.retryMailId)
  })

test('a page outlives a reload, a shutdown and a crash, and its answer arrives once', async ({ bootHost, page }) => {
  const host = await bootHost()
  const [first, second, third] = await host.sessions('Before shutdown', 'Before crash', 'Damaged')
  const answersShownTo = session => session.inputs.filter(input => input.includes('"answered":true'))

  const approval = await show(host, first, { html: example('approval') })
  const stranded = await show(host, third, { html: YES_OR_NO, wait: false })
  await third.turnsEnded(1)
  await host.restart('SIGTERM')
  const comparison = await show(host, second, { html: example('comparison') })
  await page.goto(inInbox(host, approval))
  const { content } = viewerOf(page, approval)
  await content.getByLabel('Note').fill('周五发布')
  await host.restart('SIGKILL')

  await clickInPage(content.getByRole('button', { name: 'Approve release' }))
  await first.shown('{"decision":"approve","note":"周五发布"}')

  await page.goto(inDsh(host, second))
  await clickInPage(viewerOf(page, comparison).content.getByRole('radio', { name: 'Opt-in' }))
  await clickInPage(viewerOf(page, comparison).content.getByRole('button'))
  await second.shown('{"rollout":"opt-in"}')

  await test.step('an answer for a session that cannot wake is kept until Retry', async () => {
    const [log] = globSync(`${host.home}/sessions/**/${third.id}/*.jsonl*`)
    const intact = readFileSync(log)
    writeFileSync(log, 'damaged')
    await host.api.answerItem(stranded.id, { data: null, summary: 'Worth keeping' })
    const failure = await keptMailOf(host, third)
    expect(failure.detail).toMatchObject({ reason: 'unreachable' })
    writeFileSync(log, intact)
    await host.api.answerItem(failure.id, { retry: true })
    await third.shown('Worth keeping')
  })

  // Mail goes in order, so a second copy of an answer would come before this.
  await host.api.sendRelays({ to: [first.id, second.id, third.id], text: 'Anything else?' })
  for (const session of [first, second, third]) {
    await session.shown('Anything else?')
    expect(answersShownTo(session)).toHaveLength(1)
  }
})

test('of two tabs that answer together one wins, and both show its answer', { tag: '@main' }, async ({
  host,
  api,
  context,
}) => {
  const session = await host.session('Release')
  const item = await show(host, session, { title: 'Ship?', html: YES_OR_NO })
  const tabs = [await context.newPage(), await context.newPage()]
  const bothSent = Promise.withResolvers<void>()
  let sent = 0
  await context.route('**/answer', async route => {
    if (++sent === 2) bothSent.resolve()
    await bothSent.promise
    await route.continue()
  })
  await Promise.all([tabs[0].goto(inInbox(host, item)), tabs[1].goto(inDsh(host, session))])
  await clickInPage(viewerOf(tabs[0], item).content.getByRole('button', { name: 'Yes' }))
  await clickInPage(viewerOf(tabs[1], item).content.getByRole('button', { name: 'No' }))

  const { summary } = (await session.result('render')).json
  expect((await api.getItem(item.id)).answer).toMatchObject({ summary })
  for (const tab of tabs) await expect(viewerOf(tab, item).viewer.getByRole('status')).toContainText(summary)
  const loser = tabs[summary === 'Yes, ship' ? 1 : 0]
  await expect(viewerOf(loser, item).viewer.getByRole('alert')).toContainText('already has an answer')
})

test('a late answer whose turn fails is kept, and Retry delivers it', async ({ host, api, page }) => {
  const session = await host.session('Release')
  const item = await show(host, session, { title: 'Ship?', html: YES_OR_NO, timeoutSeconds: 1 })
  await page.goto(inDsh(host, session))
  expect((await session.result('render')).json).toMatchObject({ answered: false, reason: 'timeout' })
  await session.turnsEnded(1)

  session.script(fail(400, 'The model is unwell'))
  await clickInPage(viewerOf(page, item).content.getByRole('button', { name: 'Yes' }))
  const failure = await keptMailOf(host, session)
  expect((await api.getItem(item.id)).answer).toEqual({ data: { ship: true }, summary: 'Yes, ship' })

  // The session is in view all this while, which must not clear the one way to deliver the answer.
  await expect(viewerOf(page, item).viewer.getByRole('status')).toContainText('Yes, ship')
  await page.goto(inInbox(host, failure))
  await expect(page.getByText('The model is unwell').last()).toBeVisible()
  await page.getByRole('button', { name: 'Retry' }).click()
  expect(await session.turnsEnded(3)).toEqual(['completed', 'error', 'completed'])
  expect(session.requests.at(-1).input).toContain('Yes, ship')
})

test('a new version replaces the old, which stays viewable and takes no answer', async ({ host, api, page }) => {
  const session = await host.session('Release')
  const old = await show(host, session, { title: 'Ship?', html: `<h1>Draft</h1>${YES_OR_NO}`, wait: false })
  const { pageId } = (await session.result('render')).json
  await page.goto(inInbox(host, old))
  const { viewer, content } = viewerOf(page, old)
  await expect(content.getByRole('heading')).toHaveText('Draft')

  await show(host, session, { title: 'Ship?', html: `<h1>Final</h1>${YES_OR_NO}`, pageId })
  await expect(viewer).toContainText('Replaced')
  await clickInPage(content.getByRole('button', { name: 'No' }))
  await expect(viewer.getByRole('alert')).toContainText('not waiting for an answer')
  await expect(api.answerItem(old.id, { data: 1, summary: 'Old' })).rejects.toMatchObject({ status: 409 })

  await viewer.getByRole('button', { name: 'Show the newest' }).click()
  await expect(content.getByRole('heading')).toHaveText('Final')
  await clickInPage(content.getByRole('button', { name: 'Yes' }))
  expect((await session.result('render', 1)).json).toMatchObject({ summary: 'Yes, ship', pageId })
})

test("a task's reply waits for the answer to its page, past the page's timeout", { tag: '@main' }, async ({
  host,
  api,
}) => {
  const worker = await host.session('Worker')
  worker.script(call('render', { html: YES_OR_NO, timeoutSeconds: 1 }), 'I have asked.', 'They said yes.')
  const [relay] = (await api.sendRelays({ to: [worker.id], text: 'Ask whether to ship' })).items
  await worker.turnsEnded(1)
  await expect.poll(() => api.getRelay(relay.id)).toMatchObject({ state: 'waiting', blocker: { reason: 'person' } })

  const [item] = (await api.listInbox({ session: worker.id, kind: 'page' })).items
  await api.answerItem(item.id, { data: true, summary: 'Yes' })
  await expect.poll(async () => (await api.getRelay(relay.id)).reply?.text).toBe('They said yes.')
})
