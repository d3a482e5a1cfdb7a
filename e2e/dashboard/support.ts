import AxeBuilder from '@axe-core/playwright'
import type { Locator, Page } from 'playwright/test'
import { call, eventually, type TestHost, type TestSession } from '../support/index.ts'

export const sessionUrl = (host: TestHost, session: TestSession): string => `${host.url}/hive/session/?id=${session.id}`

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true })

export const sessionRow = (page: Page, title: string): Locator =>
  region(page, 'Sessions')
    .getByRole('listitem')
    .filter({ has: page.getByRole('link', { name: title, exact: true }) })

export const asks = (target: TestSession, message: string) => call('send_to_session', { sessionId: target.id, message })

export const asksThePerson = (question: string) =>
  call('ask_user_question', { questions: [{ id: 'choice', question, options: [{ label: 'Yes' }, { label: 'No' }] }] })

export const openItemOf = (host: TestHost, session: TestSession, kind: string) =>
  eventually(async () => (await host.api.listInbox({ session: session.id })).items.find(item => item.kind === kind))

export const relaysTo = async (host: TestHost, session: TestSession) =>
  (await host.api.listRelays({ to: session.id })).items

/** Waits until the page shows its data rather than placeholders. */
export async function loaded(page: Page): Promise<void> {
  await page.getByRole('heading', { level: 1 }).first().waitFor()
  await page.waitForFunction(() => !document.querySelector('[role=status][aria-label=Loading]'))
}

export async function seriousViolations(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`))
}

/** The host takes the next POST to this path, but its response never reaches the page. */
export async function loseResponse(page: Page, path: string): Promise<void> {
  await page.route(`**/api/v1/${path}`, async route => {
    if (route.request().method() !== 'POST') return route.fallback()
    await route.fetch()
    await route.abort()
    await page.unroute(`**/api/v1/${path}`)
  })
}
