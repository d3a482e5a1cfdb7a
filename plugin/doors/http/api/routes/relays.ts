import { z } from 'zod'
import { listOf, PageQuery } from '../../../../../lib/contract/common.ts'
import { Grant, Relay, RelayQuery, RetryRelay, SendRelays } from '../../../../../lib/contract/relays.ts'
import { USER } from '../../../../../lib/contract/vocabulary.ts'
import { Idempotent } from '../idempotency.ts'
import { notForSessions, type Route, route } from '../route.ts'

export const relayRoutes: Route[] = [
  route({
    method: 'get',
    path: '/relays',
    name: 'listRelays',
    summary: 'List or search relays, newest first',
    query: RelayQuery,
    result: listOf(Relay),
    run: ({ hive, query }) => hive.history.relays(query),
  }),
  route({
    method: 'post',
    path: '/relays',
    name: 'sendRelays',
    summary: 'Send a task to one or several sessions',
    description: 'The relays share one new chain. Either all are stored or none.',
    openToSessions: true,
    headers: Idempotent,
    body: SendRelays,
    result: z.object({ items: z.array(Relay) }),
    status: 201,
    async run({ hive, body, headers, caller }) {
      const { maxChainCost = Number.POSITIVE_INFINITY, maxChainTokens } = hive.config
      if (caller && (body.budget ?? 0) > maxChainCost) throw notForSessions('give a budget above "maxChainCost"')
      if (caller && (body.maxTokens ?? 0) > maxChainTokens) throw notForSessions('allow more than "maxChainTokens"')
      const files = await hive.files.collect(caller?.sessionId ?? (body.to[0] as string), body.files, { ids: true })
      const items = await hive.relays.launch({ ...body, files }, { idempotencyKey: headers['idempotency-key'], caller })
      return { items }
    },
  }),
  route({
    method: 'get',
    path: '/relays/{id}',
    name: 'getRelay',
    summary: 'Read a relay with its whole task and reply',
    result: Relay,
    run: ({ hive, id }) => hive.history.relay(id),
  }),
  route({
    method: 'post',
    path: '/relays/{id}/cancel',
    name: 'cancelRelay',
    summary: 'Cancel a relay and all the work that it started',
    openToSessions: true,
    result: Relay,
    run: ({ hive, id, caller }) => hive.relays.cancel(id, caller?.sessionId ?? USER),
  }),
  route({
    method: 'post',
    path: '/relays/{id}/retry',
    name: 'retryRelay',
    summary: 'Send a relay again, or hand it over to another session',
    description: 'Gives the new relay. One that is still open is cancelled first.',
    body: RetryRelay,
    result: Relay,
    status: 201,
    run: ({ hive, id, body }) => hive.relays.retry(id, body),
  }),
  route({
    method: 'get',
    path: '/failures',
    name: 'listFailures',
    summary: "List the last day's failed relays that nobody has dealt with",
    description:
      'Brief, and newest first. One leaves the list once it is retried, handed over, or sent anew by its sender.',
    query: PageQuery,
    result: listOf(Relay),
    run: ({ hive, query }) => hive.history.failures(query),
  }),
  route({
    method: 'get',
    path: '/grants',
    name: 'listGrants',
    summary: 'List the crossings that a person has allowed always',
    result: listOf(Grant),
    run: ({ hive }) => ({ items: hive.relays.grants(), nextCursor: null }),
  }),
  route({
    method: 'delete',
    path: '/grants/{id}',
    name: 'revokeGrant',
    summary: 'Revoke a grant',
    run: ({ hive, id }) => hive.relays.revokeGrant(id),
  }),
]
