// The door for outside and started agents. It stands before the dashboard's gate, as only an agent's token opens it.

import { type Context, Hono } from 'hono'
import { z } from 'zod'
import type { Config } from '../../../lib/contract/config.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Health } from '../../../lib/contract/health.ts'
import { AGENT_TOKEN_PREFIX, MCP_PATH } from '../../../lib/contract/vocabulary.ts'
import type { McpServer } from '../../agents/mcp/server.ts'
import type { Hive } from '../../hive.ts'
import type { CallerOf } from './access/caller.ts'
import { bearerOf } from './access/keys.ts'
import { maxBodyBytes, readJson } from './api/input.ts'
import { forbidden, hiveOff } from './errors.ts'
import type { HttpEnv, Report } from './types.ts'

type Needs = { hive: Hive | null; health(): Promise<Health>; config: Config; callerOf: CallerOf; report: Report }

const MAX_OPEN_CALLS = 32

const Cancellation = z.object({
  method: z.literal('notifications/cancelled'),
  params: z.object({ requestId: z.union([z.string(), z.number()]) }),
})

const tooMany = (): HiveError =>
  new HiveError('TOO_MANY_CALLS', `An agent may have ${MAX_OPEN_CALLS} calls open at once. Wait for those to end.`)

export function createMcpDoor({ hive, health, config, callerOf, report }: Needs): Hono<HttpEnv> {
  let loading: Promise<McpServer> | undefined
  /** The SDK is large, so a host without agents never loads it. */
  const load = async (running: Hive): Promise<McpServer> =>
    (await import('../../agents/mcp/server.ts')).createMcpServer(running, (await health()).version, report)

  async function serve(c: Context<HttpEnv>): Promise<Response> {
    if (!hive) throw hiveOff(await health())
    const { incoming, outgoing } = c.env
    const visitor = hive.startedAgents.toolsFor(bearerOf(c)) ?? hive.outsideAgents.admit(bearerOf(c))
    const { open } = visitor
    if (open.size >= MAX_OPEN_CALLS) throw tooMany()

    const call = new AbortController()
    const { signal } = call
    const { promise: written, resolve } = Promise.withResolvers<boolean>()
    open.set(call, undefined)
    outgoing.once('close', () => {
      open.delete(call)
      resolve(outgoing.writableFinished && outgoing.statusCode === 200 && !signal.aborted)
      if (!outgoing.writableFinished) call.abort(new HiveError('CANCELLED', 'The client has gone.'))
    })

    const caller = await callerOf(c)
    if (caller && caller.sessionId !== visitor.id) {
      throw forbidden(
        "This process belongs to a session, and cannot act as another agent. Use the session's own tools.",
      )
    }

    const { method, url } = c.req
    const body = method === 'POST' ? await readJson(incoming, maxBodyBytes(config.maxMessageBytes)) : undefined
    if (Array.isArray(body) && body.length > MAX_OPEN_CALLS) throw tooMany()
    if (open.has(call)) open.set(call, (body as { id?: unknown } | null | undefined)?.id)
    // The SDK serves each request by itself, so it cannot find the call that a client gives up on.
    const cancelled = Cancellation.safeParse(body).data?.params.requestId
    for (const [other, id] of cancelled === undefined ? [] : open) {
      if (id === cancelled) other.abort(new HiveError('CANCELLED', 'The client cancelled this call.'))
    }

    loading ??= load(hive)
    const server = await loading
    signal.throwIfAborted()
    const request = new Request(url, { method, headers: c.req.header(), signal })
    // No status is sent before the result is there, so a wait whose token is revoked still ends with 401.
    const response = await server(request, body, visitor, { signal, written })
    signal.throwIfAborted()
    return response
  }

  return new Hono<HttpEnv>()
    .all(MCP_PATH, serve)
    .all(`${MCP_PATH}/`, serve)
    .use((c, next) => {
      if (!bearerOf(c)?.startsWith(AGENT_TOKEN_PREFIX)) return next()
      throw new HiveError('UNAUTHORIZED', `An agent's token opens only ${MCP_PATH}.`)
    })
}
