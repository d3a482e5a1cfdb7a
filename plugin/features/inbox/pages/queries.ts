import type { PageContent } from '../../../../lib/contract/inbox.ts'
import type { ItemRow } from '../../../ledger/inbox.ts'
import type { Ledger } from '../../../ledger/ledger.ts'

export function storePage(ledger: Ledger, item: ItemRow<'page'>, html: string, subagent: boolean): void {
  const sql = 'INSERT INTO pages (itemId, pageId, version, subagent, html) VALUES (?, ?, ?, ?, ?)'
  ledger.run(sql, item.id, item.detail.pageId, item.detail.version, Number(subagent), html)
}

export function pageContent(ledger: Ledger, itemId: string): PageContent | undefined {
  const page = ledger.get<{ pageId: string; html: string }>('SELECT pageId, html FROM pages WHERE itemId = ?', itemId)
  if (!page) return undefined
  const versions = ledger.all<PageContent['versions'][number]>(
    'SELECT itemId, version, createdAt FROM pages JOIN inbox ON inbox.id = itemId WHERE pageId = ? ORDER BY version',
    page.pageId,
  )
  return { html: page.html, versions: versions.map(version => ({ ...version })) }
}

export function newestVersion(ledger: Ledger, pageId: string): ItemRow<'page'> | undefined {
  const clause = 'id = (SELECT itemId FROM pages WHERE pageId = ? ORDER BY version DESC LIMIT 1)'
  return ledger.inbox.where(clause, pageId)[0] as ItemRow<'page'> | undefined
}

export const openSubagentPages = (ledger: Ledger): ItemRow[] =>
  ledger.inbox.where('closedAt IS NULL AND (SELECT subagent FROM pages WHERE itemId = inbox.id)')

export const isSubagentPage = (ledger: Ledger, itemId: string): boolean =>
  ledger.get('SELECT 1 FROM pages WHERE itemId = ? AND subagent', itemId) !== undefined
