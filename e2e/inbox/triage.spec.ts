import { clickInPage } from '../pages/helpers.ts'
import { call, expect, fail, gate, test } from '../support/index.ts'
import { askApproval, emptyInbox, itemOf, itemsOf, needsApproval, openInbox } from './support.ts'

test.beforeEach(({ host }) => emptyInbox(host))

test('the keyboard alone allows, denies, replies and dismisses, and closed items keep their answers', {
  tag: '@main',
}, async ({ host, api, page }) => {
  const held = gate()
  const approvals = [await askApproval(host, 'First'), await askApproval(host, 'Second')]
  for (const { session } of approvals) session.script(held.hold('Done.'))
  const [writer, ...others] = await host.sessions('Writer', 'Reader', 'Tester')
  await api.sendRelays({ to: [writer.script('The draft is ready.').id], text: 'Write it' })
  await itemOf(host, writer, 'result')
  await api.sendRelays({ to: others.map(session => session.id), text: 'Report' })
  for (const session of others) await itemOf(host, session, 'result')
  writer.script(held.hold('Shorter.'))

  const inbox = await openInbox(page, host)
  await inbox.reading('First', 'Allow')
  await page.keyboard.press('j')
  await inbox.reading('Second', 'Deny')
  await page.keyboard.press('k')
  await inbox.reading('First', 'Allow')
  await page.keyboard.down('Control')
  await page.keyboard.down('y')
  await inbox.reading('Second', 'Deny')
  // Still held down, so it repeats.
  await page.keyboard.down('y')
  await page.keyboard.up('y')
  await page.keyboard.up('Control')
  await page.keyboard.press('ControlOrMeta+Shift+D')
  await inbox.reading('Writer', 'Dismiss')
  await expect(inbox.pane).toContainText('The draft is ready.')
  await expect(inbox.row('Writer')).toContainText('Replied, not checked')
  await page.keyboard.press('r')
  await page.keyboard.type('Make it shorter')
  await page.keyboard.press('Enter')
  await writer.shown('Make it shorter')
  await expect(inbox.pane).not.toHaveAccessibleName('Writer')
  await page.keyboard.press('Shift+X')
  await expect(page.getByText('2 selected')).toBeVisible()
  await page.keyboard.press('e')
  await expect(page.getByText('Nothing needs you')).toBeVisible()

  await page.getByRole('radio', { name: 'Closed' }).check()
  await expect(inbox.row('Writer').first()).toContainText('Reply sent')
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('approval')
  await expect(page).toHaveURL(/state=closed.*kind=approval/)
  await page.reload()
  await expect(inbox.rows.nth(0)).toContainText(/Second.*Denied/)
  await expect(inbox.rows.nth(1)).toContainText(/First.*Allowed/)
})

test('an arrival moves no row under the pointer, and takes no key meant for another item', async ({
  host,
  api,
  page,
}) => {
  const first = await askApproval(host, 'First')
  first.session.script(gate().hold('Done.'))
  await askApproval(host, 'Second')
  const inbox = await openInbox(page, host)
  await inbox.reading('First', 'Allow')
  await inbox.row('Second').hover()
  const place = await inbox.row('Second').boundingBox()

  const [lead, urgent] = await host.sessions('Lead', 'Urgent')
  urgent.script(needsApproval())
  await lead.run(call('send_to_session', { sessionId: urgent.id, message: 'Release it' }))
  await expect(inbox.row('Urgent')).toContainText('Blocks 2')
  await api.answerItem(first.item.id, { decision: 'deny' })
  await expect(inbox.pane).toContainText('Denied')
  expect(await inbox.row('Second').boundingBox()).toEqual(place)

  await page.mouse.move(0, 0)
  await expect(inbox.rows).toHaveText([/First/, /Urgent/, /Second/])
  for (const key of ['ControlOrMeta+y', 'j', 'j', 'ControlOrMeta+Shift+d']) await page.keyboard.press(key)
  await expect(page.getByRole('status').filter({ hasText: 'Denied · Second' })).toBeVisible()
  expect(await itemsOf(host, urgent)).toMatchObject([{ kind: 'approval' }])
})

test('a half-filled page and a half-typed reply survive looking at another item', async ({ host, page }) => {
  const [asker, failing] = await host.sessions('Asker', 'Failing')
  const html = `<input aria-label="Name"><button onclick="dshSurface.submit({ name: document.querySelector('input').value }, 'Named')">Done</button>`
  await asker.script(call('render', { html, title: 'Name it' })).prompt()
  await itemOf(host, asker, 'page')
  await failing.run(fail(400))
  const inbox = await openInbox(page, host)
  const form = page.frameLocator('iframe').frameLocator('iframe')
  await form.getByLabel('Name').fill('Hive')
  await inbox.row('Failing').click()
  const reply = inbox.pane.getByRole('textbox')
  await reply.fill('Try a')
  await inbox.row('Name it').click()
  await expect(form.getByLabel('Name')).toHaveValue('Hive')
  await clickInPage(form.getByRole('button', { name: 'Done' }))
  expect((await asker.result('render')).text).toContain('Hive')

  await inbox.row('Failing').click()
  await reply.press('End')
  await host.api.markSeen(failing.id)
  await expect(inbox.pane).toContainText('No longer waiting')
  await page.keyboard.type('gain')
  await page.keyboard.press('Enter')
  await failing.shown('Try again')
})

test('a hold is answered in its own words, and a stopped task is handed over', { tag: '@main' }, async ({
  host,
  page,
}) => {
  const [lead, spare] = await host.sessions('Lead', 'Spare')
  const abroad = await host.session('Abroad', { cwd: host.workspace('other') })
  const working = gate()
  abroad.script(working.hold('Never said.'))
  await lead.run(call('send_to_session', { sessionId: abroad.id, message: 'Count the tests' }))
  const inbox = await openInbox(page, host, '?kind=hold')
  await expect(inbox.pane).toContainText(abroad.cwd)
  await expect(inbox.pane).toContainText('Message to AbroadCount the tests')
  await inbox.button('Allow once').click()
  await working.reached
  await abroad.cancel()
  await inbox.button('Hand over').click()
  await page.getByRole('option', { name: /Spare/ }).click()
  await spare.shown('Count the tests')
  expect(await itemsOf(host, abroad)).toEqual([])
})

test('a link to no item, or with an unknown filter, says so and offers a way on', async ({ host, page }) => {
  await openInbox(page, host, '?item=i-gone&kind=%3Cb%3E')
  await expect(page.getByText('The filter “kind=<b>”')).toBeVisible()
  await expect(page.getByText('There is no such item')).toBeVisible()
  await page.getByRole('button', { name: 'Show the inbox' }).click()
  await expect(page).not.toHaveURL(/item=/)
})
