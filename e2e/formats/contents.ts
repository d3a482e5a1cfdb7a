import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'playwright/test'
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
  const agents = (await api.listAgents()).items.map(({ id, name, cwd }) => ({ id, name, cwd }))
  const [grants, pools, plans] = await Promise.all([api.listGrants(), api.listPools(), api.listPlans()])
  return { relays, chains, inbox, pages, agents, grants: grants.items, pools: pools.items, plans: plans.items }
}

/** Use that had no price when it was recorded now has a shipped one, and budgets no longer warn. */
function withShippedPrices(key: string, value) {
  if (key === 'budgetWarning') return undefined
  if (key !== 'usage' || !value.unpriced?.length) return value
  const { atLeast, unpriced, unknown, ...usage } = value
  return { ...usage, cost: unknown ? null : expect.any(Number) }
}

/** What `contentsOf` gave when a fixture was recorded, with the fields that were renamed since under today's names. */
export function recordedContents(fixture: string) {
  const contents = JSON.parse(readFileSync(join(fixture, 'contents.json'), 'utf8'), withShippedPrices)
  const relays = contents.relays.map(({ expectReply, question, waitingFor, holdId, ...relay }) => ({
    kind: question ? 'question' : expectReply ? 'request' : 'notice',
    ...relay,
  }))
  return { ...contents, relays }
}

export const KEYED_LAUNCH = { text: 'Count the tests, 统计测试数量', idempotencyKey: 'nightly-1' }
