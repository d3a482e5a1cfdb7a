// Our place on DSH's web server, and DSH's own rules for who may enter.

import type { IncomingMessage } from 'node:http'
import { isIPv6 } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'
import { BASE_PATH } from '../../../lib/contract/vocabulary.ts'
import type { RequestHandler, Services } from './dsh.ts'
import type { Runtime } from './runtime.ts'

export type Access = {
  trustedHosts(): string[]
  /** Null where the host has no login. */
  login: ((request: IncomingMessage) => Promise<boolean>) | null
}

/** Serves `/hive` for as long as the host has a web server, which a headless profile never does. */
export function serve(ctx: Context, handler: RequestHandler): void {
  ctx.inject(['webServer'], web => {
    const server: Services['webServer'] = web.get('webServer')
    // We check DSH's login ourselves, so that our token can stand in for it.
    web.effect(() => server.register({ kind: 'prefix', path: BASE_PATH, auth: 'anonymous', handler }))
  })
}

/** Only the versions with an `apiProxy` are known to have no login. Any other is taken to have one. */
export function hasLogin(runtime: Runtime): boolean {
  const connection = runtime.service('connection')
  return Boolean(connection?.admit ?? connection?.requestRejection) || !runtime.service('apiProxy')
}

const EVERY_ADDRESS: ReadonlySet<string> = new Set(['0.0.0.0', '::'])

/** As DSH's own API does, we trust what `--trusted-host` names and the one address that it listens on. */
function trustedHostsOf(runtime: Runtime): string[] {
  const named = (['webRuntime', 'webStartup'] as const).flatMap(name => runtime.service(name)?.trustedHosts ?? [])
  const address = runtime.service('webServer')?.host
  if (!address || EVERY_ADDRESS.has(address)) return named
  return [...named, isIPv6(address) ? `[${address}]` : address]
}

export function addressOf(runtime: Runtime): string | null {
  const server = runtime.service('webServer')
  const { host, port } = server ?? {}
  if (!port) return null
  const name = !host || EVERY_ADDRESS.has(host) ? '127.0.0.1' : host
  const scheme = server?.getOrigin?.().startsWith('https:') ? 'https' : 'http'
  return `${scheme}://${isIPv6(name) ? `[${name}]` : name}:${port}`
}

export function accessOf(runtime: Runtime): Access {
  async function login(request: IncomingMessage): Promise<boolean> {
    const connection = runtime.service('connection')
    if (!connection?.admit)
      return connection?.requestRejection ? connection.requestRejection(request) === undefined : false
    const admission = await connection.admit(request)
    // A peer has a principal only on hosts that also admit guests.
    return 'peer' in admission && (admission.peer.principal?.kind ?? 'owner') === 'owner'
  }
  return {
    trustedHosts: () => trustedHostsOf(runtime),
    login: hasLogin(runtime) ? login : null,
  }
}
