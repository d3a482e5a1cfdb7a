import { loseResponse, relaysTo } from '../dashboard/support.ts'
import { clickInPage } from '../pages/helpers.ts'
import { launch, relay } from '../relays/helpers.ts'
import { call, expect, gate, test } from '../support/index.ts'
import { emptyInbox, itemOf, itemsOf, openInbox } from './support.ts'

test.beforeEach(({ host }) => emptyInbox(host))

test('a dismissed page comes back with Z, and its answer still arrives', async ({ host, page }) => {
  const asker = await host.session('Asker')
  const html = `<button onclick="dshSurface.submit(7, 'Seven')">Pick</button>`
  asker.script(call('render', { html, title: 'Pick one' }), 'Never mind, then.')
  await launch(host, asker, 'Ask me')
  await itemOf(host, asker, 'page')
  const inbox = await openInbox(page, host, '?kind=page')
  await inbox.reading('Asker', 'Dismiss')

  await page.keyboard.press('e')
  await relay(host, asker, 'Ask me', 'replied')
  await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible()
  await page.keyboard.press('z')
  await clickInPage(page.frameLocator('iframe').frameLocator('iframe').getByRole('button', { name: 'Pick' }))
  await asker.shown('"summary":"Seven"')
})

test('a dismissed item is restored from the closed ones, unless a newer one took its place', async ({
  host,
  api,
  page,
}) => {
  const session = await host.session('Solo')
  const dismissNext = async (text: string) => {
    await session.run(text)
    const { id } = await itemOf(host, session, 'attention')
    await api.dismissItems([id])
    return id
  }
  const [older, newer] = [await dismissNext('One.'), await dismissNext('Two.')]

  let inbox = await openInbox(page, host, `?state=closed&item=${newer}`)
  await inbox.button('Restore').click()
  await expect(inbox.rows).toHaveText([/Solo.*Two\./])
  await expect(inbox.button('Dismiss')).toBeVisible()

  inbox = await openInbox(page, host, `?item=${older}`)
  await inbox.button('Restore').click()
  await expect(page.getByText('1 item could not be restored')).toBeVisible()
  expect(await itemsOf(host, session)).toMatchObject([{ id: newer }])
})

test('a reply whose response was lost is sent once, and leaves no draft to send again', async ({ host, api, page }) => {
  const writer = await host.session('Writer')
  await launch(host, writer, 'Write it')
  const { id } = await itemOf(host, writer, 'result')
  writer.script(gate().hold('Never said.'))
  const inbox = await openInbox(page, host, `?item=${id}`)
  const box = inbox.pane.getByRole('textbox')

  await loseResponse(page, 'inbox/*/answer')
  const lost = page.waitForRequest('**/answer')
  await box.fill('Make it shorter')
  await box.press('Enter')
  // The live view shows that it arrived, so there is nothing to send again.
  await expect(page.getByRole('heading', { name: 'Nothing needs you' })).toBeVisible()
  await openInbox(page, host, `?item=${id}`)
  await expect(box).toHaveValue('')

  const idempotencyKey = (await lost).headers()['idempotency-key']
  expect(await api.answerItem(id, { text: 'Make it shorter' }, { idempotencyKey })).toMatchObject({ state: 'closed' })
  await expect(api.answerItem(id, { text: 'Again' }, { idempotencyKey: 'new' })).rejects.toMatchObject({ status: 409 })
  expect((await relaysTo(host, writer)).map(({ text }) => text)).toEqual(['Make it shorter', 'Write it'])
})
