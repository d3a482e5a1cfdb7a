import type { HiveClient } from '../../lib/api/index.ts'

/** All that a ledger holds, as a program reads it. Titles are left out: they belong to the host's sessions. */
export async function contentsOf(api: HiveClient) {
  const relays = (await api.listRelays({ limit: 500 })).items.map(({ fromTitle, toTitle, ...relay }) => relay)
  const chains = (await api.listChains({ limit: 500 })).items.map(({ fromTitle, ...chain }) => chain)
  const inbox = (await api.listInbox({ state: 'all', limit: 500 })).items.map(
    ({ sessionTitle, blockedSessions, ...item }) => item,
  )
  const pageIds = inbox.filter(item => item.kind === 'page').map(item => item.id)
  const pages = Object.fromEntries(await Promise.all(pageIds.map(async id => [id, await api.getPage(id)])))
  return { relays, chains, inbox, pages, grants: (await api.listGrants()).items }
}

export const KEYED_LAUNCH = { text: 'Count the tests, 统计测试数量', idempotencyKey: 'nightly-1' }
