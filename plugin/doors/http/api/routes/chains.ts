import { z } from 'zod'
import { listOf } from '../../../../../lib/contract/common.ts'
import { Chain, ChainQuery, Graph } from '../../../../../lib/contract/relays.ts'
import { firstChars } from '../../../../../lib/contract/text.ts'
import { LIMITS } from '../../../../../lib/contract/vocabulary.ts'
import { notForSessions, type Route, route } from '../route.ts'

const EXPORTS = {
  markdown: { type: 'text/markdown', extension: 'md' },
  json: { type: 'application/json', extension: 'json' },
}

/** The file is named after the chain's task. The id keeps two such names apart, and serves clients that know only ASCII. */
function attachment({ id, label }: Chain, extension: string): string {
  const words = firstChars(label, LIMITS.labelChars).match(/[\p{L}\p{N}]+/gu) ?? []
  const named = (...parts: string[]): string => `${encodeURIComponent(parts.join('-'))}.${extension}`
  return `attachment; filename="${named(id)}"; filename*=UTF-8''${named(...words, id)}`
}

export const chainRoutes: Route[] = [
  route({
    method: 'get',
    path: '/chains',
    name: 'listChains',
    summary: 'List chains',
    query: ChainQuery,
    result: listOf(Chain),
    run: ({ hive, query }) => hive.history.chains(query),
  }),
  route({
    method: 'get',
    path: '/chains/{id}',
    name: 'getChain',
    summary: 'Read a chain with its allowance and usage',
    result: Chain,
    run: ({ hive, id }) => hive.history.chain(id),
  }),
  route({
    method: 'post',
    path: '/chains/{id}/stop',
    name: 'stopChain',
    summary: 'Cancel every open relay of a chain',
    openToSessions: true,
    result: Chain,
    run({ hive, id, caller }) {
      if (caller && hive.history.chain(id).from !== caller.sessionId) throw notForSessions("stop another's chain")
      return hive.relays.stopChain(id)
    },
  }),
  route({
    method: 'get',
    path: '/chains/{id}/export',
    name: 'exportChain',
    summary: 'Download a chain with every task and reply',
    query: z.object({ format: z.enum(['markdown', 'json']).default('markdown') }),
    media: Object.values(EXPORTS).map(({ type }) => type),
    run: ({ hive, id, query: { format }, c }) =>
      c.body(hive.history.exportChain(id, format), 200, {
        'content-type': `${EXPORTS[format].type}; charset=utf-8`,
        'content-disposition': attachment(hive.history.chain(id), EXPORTS[format].extension),
      }),
  }),
  route({
    method: 'get',
    path: '/graph',
    name: 'getGraph',
    summary: 'Read the graph of what is open and recent, or of one chain',
    query: z.object({ chain: z.string().optional() }),
    result: Graph,
    run: ({ hive, query }) => hive.history.graph(query.chain),
  }),
]
