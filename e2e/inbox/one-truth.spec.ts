import { runCommand } from '../cli/support.ts'
import { sessionRow } from '../dashboard/support.ts'
import { show, YES_OR_NO } from '../pages/helpers.ts'
import { launch } from '../relays/helpers.ts'
import { call, expect, fail, gate, test } from '../support/index.ts'
import { askApproval, emptyInbox, itemOf, itemsOf, openInbox } from './support.ts'

test.beforeEach(({ host }) => emptyInbox(host))

test('an answer to a hold covers only the pairs that were shown', async ({ host, api, page }) => {
  const lead = await host.session('Lead')
  const [first, second] = await Promise.all(
    ['first', 'second'].map(async name => {
      const { id } = await host.session(name, { cwd: host.workspace(name) })
      return call('session_send', { session_id: id, message: `Work in ${name}` })
    }),
  )
  const grants = (await api.listGrants()).items
  const later = gate()
  await lead.script(first, later.hold(second)).prompt()
  const hold = await itemOf(host, lead, 'hold')
  const inbox = await openInbox(page, host, `?item=${hold.id}`)
  await inbox.reading('Lead', 'Always for this pair')

  const always = inbox.pane.getByRole('button', { name: 'Always for' })
  await always.hover()
  await page.mouse.down()
  later.open()
  await inbox.reading('Lead', 'Always for these 2 pairs')
  await expect(inbox.pane).toContainText('This changed while it was open')
  await always.hover()
  await page.mouse.up()
  await expect(inbox.pane.getByRole('alert')).toContainText('nothing was decided')

  const stale = await runCommand(host, ['answer', hold.id, 'always', '--seen', hold.version])
  expect(stale).toMatchObject({ code: 1, stdout: expect.stringContaining('Work in second') })
  expect((await api.listGrants()).items).toEqual(grants)

  await page.keyboard.press('ControlOrMeta+Shift+Y')
  await expect.poll(async () => (await api.listGrants()).items).toHaveLength(grants.length + 2)
})

test('an answer whose response is lost ends as answered, with nothing to try again', async ({ host, page }) => {
  const writer = await host.session('Writer')
  await launch(host, writer, 'Write it')
  const result = await itemOf(host, writer, 'result')
  const [first, second] = [await askApproval(host, 'First'), await askApproval(host, 'Second')]
  await page.route('**/answer', route => route.fetch().then(() => route.abort()))

  const inbox = await openInbox(page, host, `?item=${first.item.id}`)
  await inbox.button('Allow').click()
  await expect(page.getByRole('status').filter({ hasText: 'Allowed · First' })).toBeVisible()

  // Now the item cannot be read again either, and only the event stream tells.
  const oneItem = /\/api\/v1\/inbox\/i-[^/]+$/
  await Promise.all([page.waitForResponse(oneItem), openInbox(page, host, `?item=${second.item.id}`)])
  await inbox.reading('Second', 'Allow')
  await page.route(oneItem, route => route.abort())
  await Promise.all([
    page.waitForEvent('requestfailed', request => request.method() === 'GET'),
    inbox.button('Deny').click(),
  ])
  await expect(inbox.pane).toContainText('Denied')
  await expect(inbox.pane.getByRole('alert')).toHaveCount(0)
  expect(await itemsOf(host, second.session, 'closed')).toMatchObject([{ answer: { decision: 'deny' } }])

  await page.unroute(oneItem)
  await Promise.all([page.waitForResponse(oneItem), page.locator(`[data-item="${result.id}"] a`).click()])
  await inbox.pane.getByRole('textbox').fill('Shorter')
  await page.route(oneItem, route => route.abort())
  await page.keyboard.press('Enter')
  await writer.shown('Shorter')
  await expect(inbox.pane.getByRole('textbox')).toHaveValue('')
  await expect(inbox.pane.getByRole('alert')).toHaveCount(0)
})

test("an archived session's items block nobody, and offer nothing that must fail", async ({ host, api, page }) => {
  const [asker, failing] = await host.sessions('Asker', 'Failing')
  const asked = await show(host, asker, { html: YES_OR_NO, wait: false })
  failing.script(fail(400))
  await launch(host, failing, 'Try it')
  const result = await itemOf(host, failing, 'result')
  await asker.turnsEnded(1)
  const inbox = await openInbox(page, host, `?item=${result.id}`)
  await expect(page).toHaveTitle(/^\(1\)/)
  await expect(inbox.button('Retry')).toBeVisible()

  for (const { id } of [asker, failing]) await api.archiveSession(id)
  await expect(page).not.toHaveTitle(/^\(/)
  await expect(inbox.pane).toContainText('This session is archived')
  await expect(inbox.button('Hand over')).toBeVisible()
  await expect(inbox.button('Retry').or(inbox.pane.getByRole('textbox'))).toHaveCount(0)
  expect(await api.getItem(asked.id)).toMatchObject({ state: 'open', blocks: 0, needsYou: false })
  await api.dismissItems([asked.id])
  expect(await itemsOf(host, asker)).toEqual([])
})

test('a session whose page is open still needs you after a restart', async ({ bootHost, page }) => {
  const host = await bootHost()
  const session = await host.session('Asker')
  const item = await show(host, session, { title: 'Ship?', html: YES_OR_NO })
  await host.restart('SIGKILL')
  await page.goto(`${host.url}/hive/`)
  await expect(sessionRow(page, 'Asker')).toContainText('Needs you')
  await host.api.answerItem(item.id, { data: true, summary: 'Yes' })
  await expect(sessionRow(page, 'Asker')).not.toContainText('Needs you')
})
