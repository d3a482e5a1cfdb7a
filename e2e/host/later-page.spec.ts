import { inDsh, show, viewerOf, YES_OR_NO } from '../pages/helpers.ts'
import { call, expect, test, together } from '../support/index.ts'
import { useLaterPage } from './later-page.ts'

test("on 0.2's seams (read, not run) cards outlast a folded turn, and the dashboard is a panel", async ({
  host,
  page,
  context,
}) => {
  const [lead, worker] = await host.sessions('Planner', 'Builder')
  const card = (name: string) => page.getByRole('region', { name, exact: true })
  const dashboard = page.frameLocator('iframe.hive-panel')
  worker.script(call('reply', { text: 'It is built.' }))
  await lead.run(
    together(
      call('read', { file_path: 'missing.txt' }),
      call('session_delegate', { session_id: worker.id, prompt: 'Build it' }),
      call('session_send', { session_id: 'Nobody', message: 'Hello?' }),
    ),
  )
  const item = await show(host, lead, { title: 'Ship?', html: YES_OR_NO })
  await useLaterPage(page)
  await page.goto(inDsh(host, lead))

  await expect(card('Task for Builder')).toContainText('It is built.')
  await expect(card('Message to Nobody').getByRole('status')).toHaveText('Not sent')
  await expect(viewerOf(page, item).content.getByText('Ship it?')).toBeVisible()

  await card('Task for Builder').getByRole('link', { name: 'Details' }).click()
  await expect(dashboard.getByText('It is built.').first()).toBeVisible()
  await page.getByRole('link', { name: /Hive inbox/ }).click()
  await dashboard.getByText('Ship?').first().click()
  await dashboard.locator(`a[href="/?session=${lead.id}"]:visible`).first().click()
  await expect(page.locator('iframe.hive-panel')).toHaveCount(0)
  await expect(card('Task for Builder')).toBeVisible()

  await card('Task for Builder').getByRole('button', { name: 'Jump to target session' }).click()
  await expect(card('Task from Planner')).toContainText('Build it')
  await expect(card('Reply to Planner')).toContainText('It is built.')
  await page.getByRole('button', { name: 'Session Hive' }).click()
  await dashboard.getByRole('heading', { name: 'Ship?' }).click()
  await page.keyboard.press('o')
  await expect(page.locator('iframe.hive-panel')).toHaveCount(0)
  await expect(card('Task for Builder')).toBeVisible()

  // Where a waiting page's card is folded away, Show opens the page in the panel.
  await page.addStyleTag({ content: '.hive-page-card { display: none }' })
  await page.getByRole('button', { name: 'Show', exact: true }).click()
  await expect(dashboard.getByRole('heading', { name: 'Ship?' })).toBeVisible()
  expect(context.pages()).toHaveLength(1)
})
