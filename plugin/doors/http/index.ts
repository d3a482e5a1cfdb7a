import type { IncomingMessage, ServerResponse } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import type { Config } from '../../../lib/contract/config.ts'
import type { Health } from '../../../lib/contract/health.ts'
import { PAGE_FRAME_HEADERS, PAGE_FRAME_HTML, PAGE_FRAME_PATH } from '../../../lib/contract/page-frame.ts'
import { API_PATH, BASE_PATH } from '../../../lib/contract/vocabulary.ts'
import type { Hive } from '../../hive.ts'
import { createCallerOf } from './access/caller.ts'
import { fence } from './access/fence.ts'
import { createGate } from './access/gate.ts'
import { COMMON_HEADERS } from './access/headers.ts'
import { createKeys, type Keys } from './access/keys.ts'
import { createApi } from './api/index.ts'
import { createDashboard } from './dashboard.ts'
import { refusalOf } from './errors.ts'
import { createStreams } from './events/streams.ts'
import { createMcpDoor } from './mcp.ts'
import type { Access, HttpEnv, Report } from './types.ts'

export type { Access }

type Needs = {
  /** Null while the hive is off. */
  hive: Hive | null
  health(): Promise<Health>
  config: Config
  /** The folder of the dashboard's static export. */
  outDir: string
  access: Access
  keys?: Keys
  report: Report
}

export type Http = {
  handler(request: IncomingMessage, response: ServerResponse): void
  /** Ends the event streams, which outlive the route. */
  dispose(): void
}

/** Everything under `/hive`: the API, its event stream and the dashboard. */
export function createHttp({ hive, health, config, outDir, access, keys = createKeys(), report }: Needs): Http {
  const callerOf = createCallerOf(hive, keys)
  // A shell's token ends with its session.
  const isKey = (token: string): boolean =>
    keys.isPersons(token) || hive?.callerOfShell(keys.shellOf(token) ?? '') !== undefined
  const streams = createStreams(listener => hive?.onEvent(listener) ?? (() => {}))
  const app = new Hono<HttpEnv>()
    .onError((error, c) => refusalOf(c, error, report))
    .use(fence(access))
    // It holds no data, and a sandboxed frame cannot sign in.
    .get(PAGE_FRAME_PATH, c => c.body(PAGE_FRAME_HTML, 200, PAGE_FRAME_HEADERS))
    .route('/', createMcpDoor({ hive, health, config, callerOf, report }))
    .route('/', createGate({ token: config.token, isKey, login: access.login, report }))
    .route(API_PATH, createApi({ hive, health, config, streams, callerOf, report }))
    .route(BASE_PATH, createDashboard(outDir))

  // Left to itself, the adapter replaces `Request` and `Response` for the whole host. It also hangs up half a second
  // after a refusal, so that a client which is still sending its body gets EPIPE in place of the reason.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false, autoCleanupIncoming: false })

  return {
    handler(request, response) {
      response.setHeaders(COMMON_HEADERS)
      listener(request, response).catch(report)
    },
    dispose: streams.dispose,
  }
}
