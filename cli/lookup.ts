import type { HiveClient, List } from '../lib/api/index.ts'
import { fold } from '../lib/contract/search.ts'
import { oneLine } from '../lib/contract/text.ts'
import { LIMITS, USER } from '../lib/contract/vocabulary.ts'
import { Failure } from './failure.ts'

type Page = { limit: number; cursor?: string }

/** The first `limit` items of a list, over as many pages as that takes. */
export async function collect<Item>(
  fetchPage: (page: Page) => Promise<List<Item>>,
  limit = Infinity,
): Promise<List<Item>> {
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

/** Names match whatever their spacing and letter case. */
export const sameName = (one: string, other: string): boolean => oneLine(fold(one)) === oneLine(fold(other))

/** The id of the session with this id or title. A session that is gone is still found by its id in the ledger. */
export async function sessionIdOf(api: HiveClient, name: string): Promise<string> {
  if (name === USER) return USER
  const { items } = await collect(page => api.listSessions({ ...page, q: name }))
  if (items.some(({ id }) => id === name)) return name
  const [only, ...others] = items.filter(({ title }) => sameName(title, name))
  if (only && others.length === 0) return only.id
  if (only) {
    const candidates = [only, ...others].slice(0, 5).map(({ id, cwd }) => `${id} in ${cwd}`)
    throw new Failure(`${others.length + 1} sessions have the title "${name}". Use an id: ${candidates.join(', ')}.`)
  }
  if ((await api.listRelays({ session: name, limit: 1, brief: true })).items.length > 0) return name
  throw new Failure(`No session has the id or title "${name}". "session-hive sessions" lists them.`)
}

/** The id of the chain with this id, or of the chain of the relay with this id. */
export async function chainIdOf(api: HiveClient, id: string): Promise<string> {
  const { items } = await api.listRelays({ chain: id, limit: 1, brief: true })
  if (items.length > 0) return id
  return (await api.getRelay(id).catch(() => undefined))?.chainId ?? (await api.getChain(id)).id
}
