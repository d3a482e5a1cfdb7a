import { sessionUrl } from '../dashboard/support.ts'
import { launch } from '../relays/helpers.ts'
import { call, expect, gate, test } from '../support/index.ts'
import { askApproval, emptyInbox, itemOf, itemsOf, openInbox } from './support.ts'

test.beforeEach(({ host }) => emptyInbox(host))

test('running text decides nothing, after a reply or before a click into a field', { tag: '@main' }, async ({
  host,
  page,
}) => {
  const writer = await host.session('Writer')
  await launch(host, writer, 'Write it')
  const result = await itemOf(host, writer, 'result')
  writer.script(gate().hold('Never said.'))
  const { session: publisher } = await askApproval(host, 'Publisher')
  publisher.script(gate().hold('Never said.'))
  await page.clock.install()
  const inbox = await openInbox(page, host, `?item=${result.id}`)
  const decisions = []
  page.on('request', request => request.method() === 'POST' && decisions.push(request.postDataJSON()))
  const notice = page.getByText('You are typing outside a field')
  /** Types at 60 words a minute by the page's clock, then rests. */
  async function type(text: string) {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000))
    for (const key of text) {
      await page.keyboard.press(key)
      await page.clock.runFor(200)
    }
    if (text.length > 2) await expect(notice).toBeVisible()
    await page.clock.runFor(2000)
    await page.clock.resume()
  }

  await inbox.pane.getByRole('textbox').fill('Make it shorter')
  await page.keyboard.press('Enter')
  await inbox.reading('Publisher', 'Allow')
  for (const text of ['Thanks', 'add a test', 'And do it', 'ok a', 'Ok a', 'a ', 'done.']) await type(text)
  await inbox.button('Allow').focus()
  await type('so far so good')
  expect(decisions).toMatchObject([{ text: 'Make it shorter' }])

  const asker = await host.session('Asker')
  await asker.script(call('render', { html: '<input><button onclick="dshSurface.submit(1)">Go</button>' })).prompt()
  await inbox.row('Asker').click()
  await inbox.reading('Asker', 'Dismiss')
  for (const text of ['eve', 'Jane', 'keep']) await type(text)
  expect(decisions).toHaveLength(1)

  await page.keyboard.press('k')
  await inbox.reading('Publisher', 'Allow')
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000))
  // However slowly they come, and also with the keys that would send a message.
  for (const key of ['a', 'Shift+A', 'y', 'Shift+Y', 'm', 'd', 'Shift+D', 'ControlOrMeta+Enter']) {
    await page.keyboard.press(key)
    await page.clock.runFor(2000)
  }
  await page.clock.resume()
  await page.getByRole('searchbox').press('ControlOrMeta+y')
  await page.getByRole('searchbox').blur()
  expect(decisions).toHaveLength(1)
  await page.keyboard.press('ControlOrMeta+y')
  await expect.poll(() => itemsOf(host, publisher)).toEqual([])
  expect(decisions.slice(1)).toEqual([{ decision: 'allow', version: expect.any(String) }])
})

test('a remark and an option both reach the model, and twin options stay apart', async ({ host, page }) => {
  const session = await host.session('Planner')
  const plain = [{ label: 'SQLite' }, { label: 'Postgres' }]
  const twins = [
    { label: 'Cache', description: 'in memory' },
    { label: 'Cache', description: 'on disk' },
  ]
  const questions = [
    { id: 'a', question: 'Remark first?', options: plain },
    { id: 'b', question: 'Option first?', options: plain },
    { id: 'c', question: 'Which twin?', options: twins },
  ]
  await session.script(call('ask_user_question', { questions })).prompt()
  const inbox = await openInbox(page, host, `?session=${session.id}`)
  const [a, b, c] = questions.map(({ question }) => inbox.pane.getByRole('group', { name: question }))

  await a.getByRole('textbox').fill('for now')
  await a.getByRole('radio', { name: 'SQLite' }).check()
  await b.getByRole('radio', { name: 'Postgres' }).check()
  await b.getByRole('textbox').fill('version 17')
  for (const _ of ['skip', 'take it back']) await b.getByRole('button', { name: 'Skip' }).click()
  await c.getByRole('radio').last().check()
  await expect(c.getByRole('radio').first()).not.toBeChecked()
  await expect(a).toContainText('Sent as a written answer, not as the option: “SQLite: for now”')
  await inbox.button('Submit').click()

  const { answers } = JSON.parse((await session.result('ask_user_question')).text)
  expect(answers.map(answer => answer.custom)).toEqual(['SQLite: for now', 'Postgres: version 17', 'Cache (on disk)'])
})

test('a plan that was approved in DSH reads as answered there, not as skipped', async ({ host, page, context }) => {
  const session = await host.session('Planner')
  session.script(call('exit_plan_mode', { plan: '# Ship it\n\nIn one step.' }))
  const dsh = await context.newPage()
  await dsh.goto(`${host.url}/?session=${session.id}`)
  await dsh.getByRole('textbox').last().fill('/plan Think first')
  await dsh.keyboard.press('Enter')
  const { id } = await itemOf(host, session, 'question')
  await dsh.getByRole('button', { name: 'Approve' }).click()

  const inbox = await openInbox(page, host, `?item=${id}`)
  await expect(inbox.pane).toContainText('Answered in DSH')
  await expect(inbox.pane).not.toContainText('Skipped')
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true })

  test('an icon opens its item, Next skips none, and Back has no dead steps', async ({ host, page }) => {
    const html = `<button onclick="dshSurface.submit(1, 'Yes')">Go</button>`
    const sessions = await host.sessions('One', 'Two', 'Three', 'Four')
    for (const session of sessions) {
      await session.script(call('render', { html }), gate().hold('Never said.')).prompt()
      await itemOf(host, session, 'page')
    }
    const worker = await host.session('Worker')
    await page.goto(sessionUrl(host, worker))
    await page.clock.install()
    const inbox = await openInbox(page, host)
    async function tapIcon(title: string) {
      const { x, y } = await inbox.row(title).locator('svg').first().boundingBox()
      await page.touchscreen.tap(x + 8, y + 8)
      await expect(inbox.pane).toHaveAccessibleName(title)
    }

    for (const title of ['Four', 'Three']) {
      await tapIcon(title)
      await inbox.button('Back to the list').tap()
      await expect(page).not.toHaveURL(/item=/)
    }
    await tapIcon('One')
    for (const [index, next] of ['Two', 'Three'].entries()) {
      const { id } = await itemOf(host, sessions[index], 'page')
      await host.api.answerItem(id, { data: 1, summary: 'Yes' })
      await expect(inbox.pane).toContainText('Answered')
      // By now the list has let go of the rows that were answered earlier.
      if (index === 1) await page.clock.runFor(4000)
      await inbox.button('Next item').tap()
      await expect(inbox.pane).toHaveAccessibleName(next)
    }
    for (const next of ['Four', 'Three']) {
      await inbox.button('Next item').tap()
      await expect(inbox.pane).toHaveAccessibleName(next)
    }

    await inbox.button('Back to the list').tap()
    await expect(inbox.row('Four')).toBeVisible()
    await page.goBack()
    await expect(page).toHaveURL(sessionUrl(host, worker))
  })
})
