import { clickInPage, viewerOf } from '../pages/helpers.ts'
import { expect } from '../support/index.ts'
import { SCENE_MS, test } from './support.ts'

test('a person launches a delegation, watches the graph, answers a page and jumps to DSH', { tag: '@main' }, async ({
  start,
  page,
}) => {
  test.slow()
  const { url } = await start().ready()
  const goTo = (name: string) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click()
  const edge = (name: string) => page.getByRole('button', { name })
  /** The night's many workers would have the whole graph fold this team into one card. */
  async function showLeadsTeam() {
    await goTo('Graph')
    await expect(page.getByRole('heading', { name: 'Graph', level: 1 })).toBeVisible()
    await page.getByRole('combobox', { name: 'Workspace' }).selectOption({ label: 'tidepool-api' })
  }

  await test.step('the story runs by itself, on a model that is labelled as scripted', async () => {
    await page.goto(url)
    await expect(page.getByText('Scripted model').first()).toBeVisible()
    await showLeadsTeam()
    await expect(edge('Release lead to Tests: 1 relay, Replied')).toBeVisible({ timeout: SCENE_MS })
    await expect(edge('Release lead to Rollout: 1 relay, Needs you')).toBeVisible({ timeout: SCENE_MS })
  })

  await test.step('a task sent in another tab is passed on, and the open graph shows it', async () => {
    const launcher = await page.context().newPage()
    await launcher.goto(`${url}launch/`)
    await launcher.getByRole('option', { name: /Release lead/ }).click()
    await launcher.getByRole('textbox', { name: 'Task' }).fill('Is Friday a good day to ship?')
    await launcher.getByRole('button', { name: 'Send to 1 session' }).click()
    await expect(launcher.getByRole('article', { name: 'Release lead' })).toContainText('Benchmarks: Received')
    await launcher.close()

    await edge('Release lead to Tests: 2 relays, Replied').click()
    await expect(page.getByRole('region', { name: 'Selection' })).toContainText('Received: “Is Friday a good day')
  })

  await test.step('the page in the inbox takes an answer', async () => {
    const title = 'How should Tidepool 2.4 roll out?'
    await goTo('Inbox')
    await page.getByText(title).first().click()
    const { content } = viewerOf(page, { title })
    await clickInPage(content.getByRole('radio', { name: 'Opt-in' }))
    await clickInPage(content.getByRole('button', { name: 'Use this rollout' }))
    await showLeadsTeam()
    await expect(edge('Release lead to Rollout: 1 relay, Replied')).toBeVisible()
  })

  await test.step('the jump lands on that session, with no dialog in the way', async () => {
    await goTo('Overview')
    await page.getByRole('link', { name: 'Rollout', exact: true }).first().click()
    const opened = page.context().waitForEvent('page')
    await page.getByRole('link', { name: 'Jump to session' }).first().click()
    const dsh = await opened
    await expect(dsh.getByText('The rollout is opt-in for four weeks').first()).toBeVisible()
    await expect(dsh.getByRole('dialog')).toHaveCount(0)
  })
})
