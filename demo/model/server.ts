import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { fail, type Reply, toSpec } from './reply.ts'
import { type ModelRequest, parseRequest } from './request.ts'
import { writeReply } from './stream.ts'

export type Responder = (request: ModelRequest) => Reply | Promise<Reply>

export interface ModelServer {
  url: string
  close(): Promise<void>
}

const TITLE_PROMPT = 'Create a concise title'
const TITLE_WORDS = 6

/**
 * Stands in for the model's API on loopback. It answers the host's own requests (titles, compaction) by itself and
 * passes every other one to `respond`. If that throws, the turn fails with the error's message.
 */
export async function serveModel(respond: Responder): Promise<ModelServer> {
  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = parseRequest(String(incoming.headers['x-deepseek-harness-session-id']), await buffer(incoming))
    let reply: Reply
    if (request.system.startsWith(TITLE_PROMPT)) reply = titleFor(request)
    else if (incoming.headers['x-deepseek-harness-compact']) reply = 'The conversation so far, in short.'
    else reply = await Promise.try(respond, request).catch(error => fail(400, `The script threw: ${error}`))
    await writeReply(response, toSpec(reply), request.bytes)
  }

  // A request fails to arrive when its host is killed, and then nobody is left to answer.
  const server = createServer((incoming, response) => handle(incoming, response).catch(() => response.destroy()))
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close()
      server.closeAllConnections()
      await once(server, 'close')
    },
  }
}

/** The first words of the first prompt, which the host sends as a JSON list after one line of instruction. */
function titleFor({ input }: ModelRequest): string {
  const [first]: { text: string }[] = JSON.parse(input.slice(input.indexOf('[')))
  return first?.text.trim().split(/\s+/).slice(0, TITLE_WORDS).join(' ') || 'New session'
}
