import { readFileSync } from 'node:fs'
import type { Locator, Page } from 'playwright/test'
import { call, eventually, type TestHost, type TestSession } from '../support/index.ts'

export const YES_OR_NO = `<p>Ship it?</p>
  <button onclick="dshSurface.submit({ ship: true }, 'Yes, ship')">Yes</button>
  <button onclick="dshSurface.submit({ ship: false }, 'No, wait')">No</button>`

export const example = (name: string) => readFileSync(new URL(`../../demo/pages/${name}.html`, import.meta.url), 'utf8')

/** Has the session call `render`, and gives the inbox item that this makes. */
export async function show(host: TestHost, session: TestSession, args: object) {
  const pages = async () => (await host.api.listInbox({ session: session.id, kind: 'page', state: 'all' })).items
  const before = (await pages()).map(item => item.id)
  await session.script(call('render', args)).prompt()
  return eventually(async () => (await pages()).find(item => !before.includes(item.id)))
}

export const inInbox = (host: TestHost, item: { id: string }) => `${host.url}/hive/inbox/?item=${item.id}`
export const inDsh = (host: TestHost, session: { id: string }) => `${host.url}/?session=${session.id}`

/** Any look into `content` counts as a gesture there, because that is how a browser treats automation. */
export function viewerOf(page: Page, item: { title: string }) {
  const viewer = page.locator('.hive-page').filter({ has: page.getByLabel(item.title, { exact: true }), visible: true })
  const frame = viewer.locator('iframe')
  return { viewer, frame, content: frame.contentFrame().locator('iframe').contentFrame() }
}

/**
 * A browser sends the mouse to a sandboxed frame only once it has drawn that frame, and Playwright does not wait for
 * that. So the pointer is moved until the page feels it, and then there is one click.
 */
export async function clickInPage(target: Locator) {
  await eventually(async () => {
    await target.hover()
    return target.evaluate(element => element.matches(':hover'))
  })
  await target.click()
}

/** What pages write to the console: a way to hear from one without touching it. */
export function consoleOf(page: Page) {
  const lines: string[] = []
  page.on('console', message => message.type() === 'log' && lines.push(message.text()))
  return lines
}
