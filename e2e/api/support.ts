import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { HiveClient } from '../../lib/api/index.ts'
import { eventually, type TestHost } from '../support/index.ts'

/** Calls a route without the client. A body that is a string goes as it is. */
export async function ask(host: TestHost, method: string, path: string, body?: unknown) {
  const response = await fetch(`${host.url}/hive/api/v1${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  })
  return { status: response.status, body: await response.json() }
}

export const relayIn = (api: HiveClient, id: string, state: string) =>
  eventually(
    async () => [await api.getRelay(id)].find(relay => relay.state === state),
    () => `Relay ${id} never became ${state}`,
  )

/** A reverse proxy as the manual asks for one: it passes on the Host header and does not buffer. */
export async function proxyTo(host: TestHost) {
  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming
    const upstream = request(host.url, { method, path, headers }, response => {
      response.pipe(outgoing.writeHead(response.statusCode, response.headers))
    })
    incoming.pipe(upstream).on('error', () => outgoing.destroy())
    outgoing.on('close', () => upstream.destroy())
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]() {
      server.close().closeAllConnections()
    },
  }
}
