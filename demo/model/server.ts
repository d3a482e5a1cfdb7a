import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { ANTHROPIC } from './anthropic.ts'
import { CHAT } from './chat.ts'
import { fail, type Reply, toSpec } from './reply.ts'
import { type ModelRequest, parseRequest } from './request.ts'
import { RESPONSES } from './responses.ts'
import { type Dialect, writeReply } from './stream.ts'

export type Responder = (request: ModelRequest) => Reply | Promise<Reply>

export interface ModelServer {
  url: string
  close(): Promise<void>
}

const TITLE_PROMPT = 'Create a concise title'
const TITLE_WORDS = 6

/** By the last part of the request's path. */
const DIALECTS: Partial<Record<string, Dialect>> = { completions: CHAT, messages: ANTHROPIC, responses: RESPONSES }

/** The base URL for a program other than DSH. Its requests count as those of the session `name`. */
export const urlFor = (modelUrl: string, name: string): string => `${modelUrl}/as/${name}`

/**
 * Stands in for the model's API on loopback. It answers the host's own requests (titles, compaction) by itself and
 * passes every other one to `respond`. If that throws, the turn fails with the error's message.
 */
export async function serveModel(respond: Responder): Promise<ModelServer> {
  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = new URL(String(incoming.url), 'http://model').pathname.split('/')
    const name = path[1] === 'as' ? path[2] : undefined
    const dialect = name ? DIALECTS[String(path.at(-1))] : CHAT
    if (!dialect) return void response.writeHead(404).end()
    const sessionId = name ?? String(incoming.headers['x-deepseek-harness-session-id'])
    const request = parseRequest(sessionId, await buffer(incoming), dialect)
    let reply: Reply
    // Other programs offer no tools when they ask for a title.
    if (name && request.tools.length === 0) reply = 'A task'
    else if (request.system.startsWith(TITLE_PROMPT)) reply = titleFor(request)
    else if (incoming.headers['x-deepseek-harness-compact']) reply = 'The conversation so far, in short.'
    else reply = await Promise.try(respond, request).catch(error => fail(400, `The script threw: ${error}`))
    await writeReply(response, dialect, toSpec(reply), request)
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
