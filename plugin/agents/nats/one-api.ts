// Lets any host answer for the hive. A call about one thing goes to the host that owns it, and a call for a list goes
// to all. Either way it is the same route that answers there, from that host's ledger alone.

import { type List, PageQuery } from '../../../lib/contract/common.ts'
import { costliestFirst } from '../../../lib/contract/costs.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { InboxItem } from '../../../lib/contract/inbox.ts'
import type { UsageList } from '../../../lib/contract/money.ts'
import type { Outage } from '../../../lib/contract/outages.ts'
import type { Chain, Graph, Relay, SendRelays } from '../../../lib/contract/relays.ts'
import { type Report, ReportQuery } from '../../../lib/contract/report.ts'
import { mostBlockingFirst } from '../../../lib/contract/urgency.ts'
import { storedFile } from '../../features/files/queries.ts'
import { chainAsMarkdown } from '../../features/history/markdown.ts'
import { ask, unreachable } from './calls.ts'
import type { Context } from './context.ts'
import { mergeGraphs, mergePages, type Order, positionsOf } from './merge.ts'
import { mergeOutages, mergeReports, mergeUsage, type Parts } from './merge-reports.ts'
import { onOurClock } from './presence.ts'
import { linksOf } from './tables.ts'
import type { ApiCall, Hosts } from './types.ts'

/** A list goes on without a host that takes longer. */
const LIST_MS = 4000
const CALL_MS = 30_000

const CHAIN_ORDERS: Record<string, (a: Chain, b: Chain) => number> = {
  tokens: (a, b) => b.usage.tokens - a.usage.tokens,
  cost: costliestFirst,
}

const COLLECTIONS = ['relays', 'chains', 'inbox', 'grants', 'sessions', 'files'] as const
type Collection = (typeof COLLECTIONS)[number]

/** Where a thing is kept. A relay's `worker` is its target's host, which has its worktree. */
type Whereabouts = { owner: string; worker: string }

type Question = { call: ApiCall } | { find: Collection; id: string }
type Answer = { status: number; headers: [string, string][]; base64: string }

const ON_WORKER = /\/(diff|ignored|merge|send-back|discard)$/
/** A copy can do these as well as its owner, and does while the owner is away. */
const ON_COPY = new Set(['getRelay', 'cancelRelay'])

const newestFirst = (a: { createdAt: number }, b: { createdAt: number }): number => b.createdAt - a.createdAt

export type OneApi = Pick<Hosts, 'answer' | 'serveWith'> & { answerPeer(question: unknown): Promise<unknown> }

export function createOneApi(context: Context, openItems: Map<string, InboxItem>): OneApi {
  const { self, ledger, presence, remote, sessions } = context
  let serve: (call: ApiCall) => Promise<Response>

  function findHere(collection: Collection, id: string): Whereabouts | null {
    const at = (host: string | undefined): Whereabouts | null => (host ? { owner: host, worker: host } : null)
    if (collection === 'sessions') return at(remote.hostOf(id) ?? self)
    if (collection === 'files') return at(storedFile(ledger, id) && self)
    const link = collection === 'relays' ? linksOf(ledger).get(id) : undefined
    if (link) return link.side === 'owner' ? { owner: self, worker: link.peer } : { owner: link.peer, worker: self }
    return at(ledger[collection].get(id) ? self : collection === 'inbox' ? openItems.get(id)?.host : undefined)
  }

  async function find(collection: Collection, id: string): Promise<Whereabouts | null> {
    const here = findHere(collection, id)
    if (here) return here
    const asked = presence.online().map(async host => {
      const found = await ask<Whereabouts | null>(context, host, { find: collection, id } satisfies Question, LIST_MS)
      return found ?? Promise.reject()
    })
    return Promise.any(asked).catch(() => null)
  }

  async function callOn(host: string, call: ApiCall, timeout: number): Promise<Response> {
    if (host === self) return serve(call)
    const { status, headers, base64 } = await ask<Answer>(context, host, { call } satisfies Question, timeout)
    const peer = presence.peers.get(host)
    const response = new Response(base64 ? Buffer.from(base64, 'base64') : null, { status, headers })
    const isShown =
      response.headers.get('content-type')?.includes('json') && !response.headers.has('content-disposition')
    return peer?.skewMs && isShown ? Response.json(onOurClock(await response.json(), peer), { status }) : response
  }

  /** What each host that is there answers. Throws the refusal of this host, unless it only lacks what another has. */
  async function gather<Shown>(callFor: (host: string) => ApiCall | null): Promise<Map<string, Shown>> {
    const answers = await Promise.all(
      [self, ...presence.online()].map(async (host): Promise<[string, Shown][]> => {
        const call = callFor(host)
        const response =
          call && (await callOn(host, call, LIST_MS).catch(fault => (host === self ? Promise.reject(fault) : null)))
        if (response?.ok) return [[host, (await response.json()) as Shown]]
        if (!response || host !== self || response.status === 404) return []
        const { error } = (await response.json()) as { error: HiveError }
        throw new HiveError(error.code, error.message, { details: error.details })
      }),
    )
    return new Map(answers.flat())
  }

  async function list<Item extends { id: string; host?: string }>(
    call: ApiCall,
    compare: Order<Item>['compare'],
    amend: (pages: Map<string, List<Item>>) => void = () => {},
  ): Promise<Response | undefined> {
    const { cursor, ...query } = call.query
    const positions = positionsOf(cursor)
    const pages = await gather<List<Item>>(host =>
      positions[host] === null ? null : { ...call, query: { ...query, cursor: String(positions[host]?.cursor ?? '') } },
    )
    if (pages.size === 0) return undefined
    amend(pages)
    // A chain can be open on other hosts alone, and its home then leaves it out.
    const fromAny = call.name === 'listChains' && query.state === 'open'
    const counts = ({ host: owner = '' }: Item, host: string): boolean =>
      owner === host || fromAny || !(pages.has(owner) || positions[owner] === null)
    const { limit } = PageQuery.parse({ limit: query.limit || undefined })
    return Response.json(mergePages(pages, positions, limit, { compare, counts }))
  }

  function listInbox(call: ApiCall): Promise<Response | undefined> {
    const { state, kind, session, call: callId, cursor } = call.query
    if (state === 'all') return list<InboxItem>(call, newestFirst)
    if (state === 'closed') return list<InboxItem>(call, (a, b) => Number(b.closedAt) - Number(a.closedAt))
    const matches = (item: InboxItem): boolean =>
      (!kind || item.kind === kind) && (!session || item.sessionId === session) && (!callId || item.callId === callId)
    return list<InboxItem>(call, mostBlockingFirst, pages => {
      const heard = Map.groupBy([...openItems.values()].filter(matches), item => item.host)
      for (const host of presence.peers.keys()) {
        const [page, known = []] = [pages.get(host), heard.get(host)]
        if (page && !cursor && !page.nextCursor) for (const { id } of known) openItems.delete(id)
        for (const item of page?.items ?? []) openItems.set(item.id, item)
        if (!page && positionsOf(cursor)[host] !== null)
          pages.set(host, { items: known.sort(mostBlockingFirst), nextCursor: null })
      }
    })
  }

  async function graph(call: ApiCall): Promise<Response | undefined> {
    const graphs = await gather<Graph>(() => call)
    if (graphs.size === 0) return undefined
    // Only this host knows which others it cannot reach.
    return Response.json(
      mergeGraphs(graphs, node => ({ ...node, status: sessions.get(node.id)?.status ?? node.status })),
    )
  }

  async function exportChain(call: ApiCall): Promise<Response | undefined> {
    const parts = await gather<{ chain: Chain; relays: Relay[] }>(() => ({ ...call, query: { format: 'json' } }))
    const [source, first] = [...parts][0] ?? []
    if (!source || !first) return undefined
    const byId = new Map<string, Relay>()
    for (const [host, part] of parts) {
      for (const relay of onOurClock(part.relays, presence.peers.get(host))) {
        if (relay.host === host || !byId.has(relay.id)) byId.set(relay.id, relay)
      }
    }
    const whole = { chain: first.chain, relays: [...byId.values()].sort((a, b) => a.createdAt - b.createdAt) }
    const body =
      call.query.format === 'json'
        ? `${JSON.stringify(whole, null, 2)}\n`
        : chainAsMarkdown(whole.chain, whole.relays, context.config.currency)
    const { headers } = await callOn(source, call, CALL_MS)
    return new Response(body, { headers })
  }

  /** A correction goes on with the task that a person stopped, which only the session's own host can do. */
  async function correct(call: ApiCall): Promise<Response | undefined> {
    const { corrects, to, files } = call.json as SendRelays
    const session = corrects && to.length === 1 && !files?.length ? sessions.get(to[0] as string) : undefined
    return session?.paused && session.host && session.host !== self ? callOn(session.host, call, CALL_MS) : undefined
  }

  async function allItems(call: ApiCall, rest: object): Promise<Response> {
    const answers = await gather<{ items: unknown[] }>(() => call)
    return Response.json({ items: [...answers.values()].flatMap(({ items }) => items), ...rest })
  }

  async function report(call: ApiCall): Promise<Response> {
    const reports = await gather<Report>(() => call)
    const { limit } = ReportQuery.parse({ limit: call.query.limit || undefined })
    const leftOut = [...presence.peers.keys()].filter(host => !reports.has(host))
    return Response.json({ ...mergeReports([...reports.values()] as Parts<Report>, limit), leftOut } satisfies Report)
  }

  async function usage(call: ApiCall): Promise<Response> {
    const lists = await gather<UsageList>(() => call)
    return Response.json(mergeUsage([...lists.values()] as Parts<UsageList>, call.query.by))
  }

  async function outages(call: ApiCall): Promise<Response> {
    const lists = await gather<{ items: Outage[] }>(() => call)
    return Response.json({ items: mergeOutages([...lists.values()].flatMap(({ items }) => items)) })
  }

  const OF_ALL: Record<string, (call: ApiCall) => Promise<Response | undefined>> = {
    listRelays: call => list<Relay>(call, newestFirst),
    listFailures: call => list<Relay>(call, newestFirst),
    listChains: call => list<Chain>(call, CHAIN_ORDERS[String(call.query.sort)] ?? newestFirst),
    listInbox,
    getGraph: graph,
    exportChain,
    getReport: report,
    getUsage: usage,
    listOutages: outages,
    listGrants: call => allItems(call, { nextCursor: null }),
    dismissItems: call => allItems(call, {}),
  }

  async function ofOne(call: ApiCall, collection: Collection): Promise<Response | undefined> {
    const found = await find(collection, call.id)
    const host = found?.[ON_WORKER.test(call.path) ? 'worker' : 'owner']
    if (host === self) return undefined
    if (!host) {
      const away = [...presence.peers.keys()].find(name => !presence.isOnline(name))
      if (away && call.name === 'answerItem') throw unreachable(context, away)
      return undefined
    }
    try {
      return await callOn(host, call, ON_COPY.has(call.name) ? LIST_MS : CALL_MS)
    } catch (fault) {
      if (ON_COPY.has(call.name) && ledger.relays.get(call.id)) return undefined
      if (call.name === 'getItem' && openItems.has(call.id)) return Response.json(openItems.get(call.id))
      throw fault
    }
  }

  return {
    serveWith(given) {
      serve = given
    },
    async answer(call) {
      const collection = COLLECTIONS.find(each => call.path.startsWith(`/${each}/`))
      if (Object.hasOwn(OF_ALL, call.name)) return OF_ALL[call.name]?.(call)
      if (call.name === 'sendRelays') return correct(call)
      // The session index has the sessions of all hosts.
      return collection && call.id && call.name !== 'getSession' ? ofOne(call, collection) : undefined
    },
    async answerPeer(asked) {
      const question = asked as Question
      if ('find' in question) return findHere(question.find, question.id)
      const response = await serve(question.call)
      const base64 = Buffer.from(await response.arrayBuffer()).toString('base64')
      return { status: response.status, headers: [...response.headers], base64 } satisfies Answer
    },
  }
}
