import type { IncomingMessage } from 'node:http'
import type { HttpBindings } from '@hono/node-server'

/** A call that another host passed on has no connection, and brings its body as `forwarded.json`. */
export type HttpEnv = { Bindings: HttpBindings & { forwarded?: { json?: unknown } } }

/** How the host guards its own API. */
export type Access = {
  /** Besides loopback: `host` for any port, or `host:port`. */
  trustedHosts(): string[]
  /** Whether a request is signed in to the host. Null where the host has no login. */
  login: ((request: IncomingMessage) => boolean | Promise<boolean>) | null
}

export type Report = (fault: unknown) => void
