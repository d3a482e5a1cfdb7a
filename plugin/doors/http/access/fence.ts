// Keeps other sites out, by the rules of the host's own API. A request with no browser's marks needs only a good Host.

import type { IncomingHttpHeaders } from 'node:http'
import { isIPv4 } from 'node:net'
import type { MiddlewareHandler } from 'hono'
import { clip } from '../../../../lib/contract/text.ts'
import { forbidden } from '../errors.ts'
import type { Access, HttpEnv } from '../types.ts'
import { isApiPath } from './paths.ts'

const isLoopback = (name: string): boolean =>
  name === 'localhost' || name === '[::1]' || (isIPv4(name) && name.startsWith('127.'))

function covers(entry: string, target: URL): boolean {
  const trusted = URL.parse(`http://${entry}`)
  return /:\d+$/.test(entry) ? trusted?.host === target.host : trusted?.hostname === target.hostname
}

/** A person followed a link to the dashboard, from a chat message for one. The site behind it can read nothing. */
const opensDashboard = (method: string, path: string, headers: IncomingHttpHeaders): boolean =>
  method === 'GET' &&
  !isApiPath(path) &&
  headers['sec-fetch-mode'] === 'navigate' &&
  headers['sec-fetch-dest'] === 'document'

export const fence =
  ({ trustedHosts }: Access): MiddlewareHandler<HttpEnv> =>
  (c, next) => {
    const { headers } = c.env.incoming
    const target = URL.parse(`http://${headers.host ?? ''}`)
    if (!target || !(isLoopback(target.hostname) || trustedHosts().some(entry => covers(entry, target)))) {
      const name = clip(headers.host ?? '', 100)
      throw forbidden(`DSH does not serve the host name "${name}". Use 127.0.0.1, or start DSH with --trusted-host.`)
    }
    if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== target.host) {
      throw forbidden(
        `The request's Origin is not ${target.host}. Call from that origin; a proxy must pass on the Host header.`,
      )
    }
    if (headers['sec-fetch-site'] === 'cross-site' && !opensDashboard(c.req.method, c.req.path, headers)) {
      throw forbidden('Other sites cannot call Session Hive. Use the dashboard, the command or a program of your own.')
    }
    return next()
  }
