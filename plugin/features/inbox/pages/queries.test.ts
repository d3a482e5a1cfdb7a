import { expect, test } from 'vitest'
import { openMemoryLedger } from '../../../ledger/open.ts'
import { newestVersion, openSubagentPages, pageContent, storePage } from './queries.ts'

function withVersions(...subagent: boolean[]) {
  const ledger = openMemoryLedger()
  const items = subagent.map((fromSubagent, index) => {
    const detail = { pageId: 'p', version: index + 1, asks: true }
    const item = ledger.inbox.raise({ kind: 'page', sessionId: 's', title: 'Page', createdAt: index, detail })
    storePage(ledger, item, `<p>${detail.version}`, fromSubagent)
    return item
  })
  return { ledger, items }
}

test("a page's HTML goes with its inbox row, and its other versions stay", () => {
  const { ledger, items } = withVersions(false, false)
  ledger.inbox.remove(items[0])
  expect(ledger.all('SELECT html FROM pages')).toEqual([{ html: '<p>2' }])
  expect(pageContent(ledger, items[1].id).versions).toEqual([{ itemId: items[1].id, version: 2, createdAt: 1 }])
  expect(newestVersion(ledger, 'p').id).toBe(items[1].id)
})

test("only subagents' open pages are found for lapsing", () => {
  const { ledger, items } = withVersions(false, true, true)
  ledger.inbox.close(items[1], 'answered', 5)
  expect(openSubagentPages(ledger).map(item => item.id)).toEqual([items[2].id])
})
