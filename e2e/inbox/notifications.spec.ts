import { expect, test } from '../support/index.ts'
import { askApproval, emptyInbox, openInbox } from './support.ts'

test('once asked for, each item notifies once however many tabs are open, and opens on a click', async ({
  host,
  context,
  page,
}) => {
  await emptyInbox(host)
  await context.grantPermissions(['notifications'])
  // The browser's own notifications, kept where the test can count and click them.
  await context.addInitScript(() => {
    window.raised = []
    window.Notification = class extends Notification {
      constructor(...args) {
        super(...args)
        window.raised.push(this)
      }
    }
  })
  const tabs = [page, await context.newPage(), await context.newPage()]
  for (const tab of tabs) await openInbox(tab, host)
  const raisedOnce = async (count: number) => {
    for (const tab of tabs)
      await expect(tab.locator('link[rel=icon]')).toHaveAttribute('href', new RegExp(`%3E${count}%3C`))
    return (await Promise.all(tabs.map(tab => tab.evaluate(() => window.raised.map(each => each.title))))).flat()
  }

  await askApproval(host, 'Before')
  expect(await raisedOnce(1)).toEqual([])
  await tabs[2].getByRole('button', { name: 'Desktop notifications' }).click()
  await expect(page.getByRole('button', { name: 'Desktop notifications' })).toHaveAttribute('aria-pressed', 'true')
  const { item } = await askApproval(host, 'After')
  expect(await raisedOnce(2)).toEqual(['Approval · After'])

  for (const tab of tabs) await tab.evaluate(() => window.raised[0]?.dispatchEvent(new Event('click')))
  await expect.poll(() => tabs.filter(tab => tab.url().includes(item.id))).toHaveLength(1)
  const notifying = tabs.findIndex(tab => tab.url().includes(item.id))
  await expect(tabs[notifying].getByRole('article')).toHaveAccessibleName('After')

  await tabs.splice(notifying, 1)[0].close()
  await askApproval(host, 'Later')
  expect(await raisedOnce(3)).toEqual(['Approval · Later'])
})
