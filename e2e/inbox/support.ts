import type { Page } from 'playwright/test'
import { call, eventually, expect, type TestHost, type TestSession } from '../support/index.ts'

/** A write that asks for wider permissions, which the host puts to a person. */
export const needsApproval = (file = 'release.txt') =>
  call('write', {
    file_path: file,
    content: 'v2',
    sandbox_permissions: 'danger-full-access',
    justification: `Publish ${file}`,
  })

export const itemsOf = async (host: TestHost, session: TestSession, state: 'open' | 'closed' = 'open') =>
  (await host.api.listInbox({ session: session.id, state })).items

export const itemOf = (host: TestHost, session: TestSession, kind: string) =>
  eventually(
    async () => (await itemsOf(host, session)).find(item => item.kind === kind),
    () => `"${session.title}" has no open ${kind}`,
  )

export async function askApproval(host: TestHost, title: string) {
  const session = await host.session(title)
  await session.script(needsApproval()).prompt()
  return { session, item: await itemOf(host, session, 'approval') }
}

/** A shared host keeps what earlier tests left open. */
export async function emptyInbox(host: TestHost) {
  await expect(async () => {
    const { items } = await host.api.listInbox({ limit: 500 })
    for (const { id, kind } of items) {
      if (kind === 'hold') await host.api.answerItem(id, { decision: 'deny' })
      else if (kind === 'review') await host.api.answerItem(id, { decision: 'discard' })
      else await host.api.dismissItems([id])
    }
    expect(items).toEqual([])
  }).toPass()
}

export async function openInbox(page: Page, host: TestHost, query = '') {
  await page.goto(`${host.url}/hive/inbox/${query}`)
  const pane = page.getByRole('article')
  const rows = page.getByRole('list', { name: 'Items' }).getByRole('listitem')
  return {
    pane,
    rows,
    row: (text: string) => rows.filter({ hasText: text }),
    button: (name: string) => pane.getByRole('button', { name, exact: true }),
    /** Waits until this session's item is being read and takes this action. */
    async reading(title: string, action: string) {
      await expect(pane).toHaveAccessibleName(title)
      await expect(pane.getByRole('button', { name: action, exact: true })).toBeEnabled()
    },
  }
}
