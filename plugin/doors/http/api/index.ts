import { type Context, Hono } from 'hono'
import { z } from 'zod'
import type { Config } from '../../../../lib/contract/config.ts'
import { HiveError } from '../../../../lib/contract/errors.ts'
import type { Health } from '../../../../lib/contract/health.ts'
import { clip } from '../../../../lib/contract/text.ts'
import { API_PATH } from '../../../../lib/contract/vocabulary.ts'
import { programRoutes } from '../../../agents/acp/routes.ts'
import { agentRoutes } from '../../../agents/mcp/routes.ts'
import { hostRoutes } from '../../../agents/nats/routes.ts'
import { fileRoutes } from '../../../features/files/routes.ts'
import { inboxRoutes } from '../../../features/inbox/routes.ts'
import { branchRoutes } from '../../../features/landing/routes.ts'
import { moneyRoutes } from '../../../features/money/routes.ts'
import { outageRoutes } from '../../../features/outages/routes.ts'
import { planRoutes } from '../../../features/plans/routes.ts'
import { poolRoutes } from '../../../features/pools/routes.ts'
import { reportRoutes } from '../../../features/report/routes.ts'
import { sessionRoutes } from '../../../features/sessions/routes.ts'
import { checkRoutes } from '../../../features/verify/routes.ts'
import { changeRoutes } from '../../../features/worktrees/routes.ts'
import type { Hive } from '../../../hive.ts'
import type { CallerOf } from '../access/caller.ts'
import { hiveOff, refusalOf } from '../errors.ts'
import type { Streams } from '../events/streams.ts'
import type { HttpEnv, Report } from '../types.ts'
import { check, maxBodyBytes, readJson, without } from './input.ts'
import { documentOf } from './openapi.ts'
import { notForSessions, type Route } from './route.ts'
import { chainRoutes } from './routes/chains.ts'
import { relayRoutes } from './routes/relays.ts'
import { systemRoutes } from './routes/system.ts'

export const ROUTES = {
  Sessions: sessionRoutes,
  Agents: [...programRoutes, ...agentRoutes],
  Relays: relayRoutes,
  Pools: poolRoutes,
  Plans: [...planRoutes, ...branchRoutes],
  Chains: chainRoutes,
  Files: fileRoutes,
  Changes: changeRoutes,
  Checks: checkRoutes,
  Inbox: inboxRoutes,
  Money: moneyRoutes,
  Outages: outageRoutes,
  Report: reportRoutes,
  Hosts: hostRoutes,
  System: systemRoutes,
}

type Needs = {
  hive: Hive | null
  health(): Promise<Health>
  config: Config
  streams: Streams
  callerOf: CallerOf
  report: Report
}

export function createApi({ hive, health, config, streams, callerOf, report }: Needs): Hono<HttpEnv> {
  function handlerOf(route: Route): (c: Context<HttpEnv>) => Promise<Response> {
    const strictBody = route.body instanceof z.ZodObject ? route.body.strict() : undefined
    const writes = route.method !== 'get'
    return async c => {
      if (!hive && !route.always) throw hiveOff(await health())
      const caller = await callerOf(c)
      if (caller && writes && !route.openToSessions) throw notForSessions()
      const { forwarded, incoming } = c.env
      const json = forwarded
        ? forwarded.json
        : route.body && (await readJson(incoming, route.maxBodyBytes ?? maxBodyBytes(config.maxMessageBytes)))
      const given = {
        id: c.req.param('id') ?? '',
        query: route.query ? check(route.query, without('', c.req.query()), 'The query') : {},
        headers: route.headers ? check(route.headers, c.req.header(), 'The head of the request') : {},
        body: strictBody ? check(strictBody, without(null, json), 'The body') : json,
      }
      // Another host could not tell a session's command from a person's, so such a command changes only this one.
      if (hive?.hosts && !forwarded && !(caller && writes)) {
        const answer = await hive.hosts.answer({
          name: route.name,
          method: route.method.toUpperCase(),
          path: new URL(c.req.url).pathname.slice(API_PATH.length),
          id: given.id,
          query: c.req.query() as Record<string, string>,
          headers: given.headers as Record<string, string>,
          json,
        })
        if (answer) return answer
      }
      const result = await route.run({ ...given, hive: hive as Hive, caller, health, streams, c })
      if (writes) await hive?.synced()
      if (route.media) return result as Response
      return route.result ? c.json(result, route.status) : c.body(null, 204)
    }
  }

  const api = new Hono<HttpEnv>()
  for (const route of Object.values(ROUTES).flat()) {
    api.on(route.method, route.path.replace('{id}', ':id'), handlerOf(route))
  }
  if (hive?.hosts) {
    const own = new Hono<HttpEnv>().onError((error, c) => refusalOf(c, error, report)).route('/', api)
    hive.hosts.serveWith(async ({ method, path, query, headers, json }) =>
      own.request(`${path}?${new URLSearchParams(query)}`, { method, headers }, { forwarded: { json } }),
    )
  }
  let document: object | undefined
  return api
    .get('/openapi.json', async c => {
      document ??= documentOf(ROUTES, (await health()).version)
      return c.json(document)
    })
    .all('*', c => {
      const asked = `${c.req.method} ${clip(c.req.path, 200)}`
      throw new HiveError('NOT_FOUND', `There is no route ${asked}. ${API_PATH}/openapi.json lists them all.`)
    })
}
