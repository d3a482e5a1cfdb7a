// Reads a list that comes in pages.

import type { List, Paging } from '../contract/common.ts'
import { LIMITS } from '../contract/vocabulary.ts'

type FetchPage<Item> = (page: Paging) => Promise<List<Item>>

/** The first `limit` items. A page can end early, so even a few may take several requests. */
export async function collect<Item>(fetchPage: FetchPage<Item>, limit = Infinity): Promise<List<Item>> {
  const items: Item[] = []
  let nextCursor: string | null = null
  do {
    const page = await fetchPage({
      limit: Math.min(limit - items.length, LIMITS.listPage),
      cursor: nextCursor ?? undefined,
    })
    items.push(...page.items)
    nextCursor = page.nextCursor
  } while (nextCursor && items.length < limit)
  return { items, nextCursor }
}

export const fetchAll = async <Item>(fetchPage: FetchPage<Item>): Promise<Item[]> => (await collect(fetchPage)).items
