import type { Archive } from './archive.ts'
import { alternate, compare, type Findings, percentile, target } from './figures.ts'
import { timed } from './lab.ts'

/** Every kind of list, search and graph request, bound to one host. */
export async function requestsOn({
  host: { api },
  sessions,
}: Archive): Promise<Record<string, () => Promise<unknown>>> {
  const session = sessions[1]?.id
  const newest = await api.listRelays({ limit: 500 })
  const chain = newest.items.at(-1)?.chainId
  const found = (request: () => Promise<{ items: unknown[] }>) => async (): Promise<void> => {
    if ((await request()).items.length === 0) throw new Error(`Nothing came of ${request}`)
  }
  return {
    sessions: found(() => api.listSessions()),
    'sessions by title': found(() => api.listSessions({ q: 'worker 1' })),
    relays: found(() => api.listRelays()),
    'a later page of relays': found(() => api.listRelays({ cursor: newest.nextCursor ?? undefined })),
    "a session's relays": found(() => api.listRelays({ session })),
    'failed relays': found(() => api.listRelays({ state: 'failed' })),
    'open relays': () => api.listRelays({ state: 'open' }),
    'search for a common word': found(() => api.listRelays({ q: 'tests' })),
    'search for an old ticket': found(() => api.listRelays({ q: 'ticket-77' })),
    'search in Chinese': found(() => api.listRelays({ q: '索引' })),
    'search with no match': () => api.listRelays({ q: 'zebra' }),
    chains: found(() => api.listChains()),
    'costliest chains': found(() => api.listChains({ sort: 'tokens' })),
    inbox: () => api.listInbox(),
    graph: () => api.getGraph(),
    "a chain's graph": () => api.getGraph({ chain }),
  }
}

/** Times every kind of request, and judges the slowest. `at` names the archive's size. */
export async function timeRequests(archive: Archive, at: string, rounds: number): Promise<Findings> {
  const times = await alternate(await requestsOn(archive), { rounds, warmUp: 3 }, timed)
  const slowest = Object.entries(times)
    .map(([name, samples]) => ({ name, ms: percentile(samples, 95) }))
    .reduce((worst, next) => (next.ms > worst.ms ? next : worst))
  return {
    comparisons: [compare(`Requests at ${at}`, 'ms', times)],
    targets: [target(`Slowest request at ${at}, p95 (${slowest.name})`, slowest.ms, 50, 'ms')],
  }
}
