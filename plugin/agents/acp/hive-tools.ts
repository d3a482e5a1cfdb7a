// The hive's tools for one turn of a started agent. Its token opens the MCP door until that turn ends.

import type { AgentCapabilities, McpServer } from '@agentclientprotocol/sdk'
import { HiveError } from '../../../lib/contract/errors.ts'
import { MCP_PATH } from '../../../lib/contract/vocabulary.ts'
import { newId } from '../../ledger/ids.ts'
import type { HostTool } from '../dsh/host.ts'
import type { Exchange } from '../mcp/member.ts'
import { newToken } from '../mcp/tokens.ts'
import type { SessionLog } from './log.ts'
import { END_TURN } from './wording.ts'

/**
 * Every agent can start an MCP server as a program. This one passes each line on to the hive's own. It does without
 * `readline`, which also ends a line at U+2028, a character that JSON may hold.
 */
const STDIO_BRIDGE = `
const { HIVE_MCP_URL: url, HIVE_MCP_AUTH: authorization } = process.env
const headers = { authorization, 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
let rest = ''
process.stdin.setEncoding('utf8').on('data', chunk => {
  const lines = (rest + chunk).split('\\n')
  rest = lines.pop()
  lines.forEach(async body => {
    const text = await (await fetch(url, { method: 'POST', headers, body })).text()
    for (const line of text.split('\\n')) if (/^(data: )?\\{/.test(line)) console.log(line.replace(/^data: /, ''))
  })
})`

export class HiveTools {
  /** Its session's. */
  readonly id: string
  readonly token = newToken().token
  /** Its requests under way, each with its JSON-RPC id. Aborting one ends it. */
  readonly open = new Map<AbortController, unknown>()
  readonly #log: SessionLog
  readonly #calls = new Set<Promise<unknown>>()

  constructor(log: SessionLog) {
    this.id = log.row.id
    this.#log = log
  }

  /** `address` is the host's own. Without one there is no door. */
  serversFor(address: string | null, { mcpCapabilities }: AgentCapabilities): McpServer[] {
    if (!address) return []
    const [name, url, authorization] = ['hive', address + MCP_PATH, `Bearer ${this.token}`]
    if (mcpCapabilities?.http) {
      return [{ type: 'http', name, url, headers: [{ name: 'Authorization', value: authorization }] }]
    }
    const env = [
      { name: 'HIVE_MCP_URL', value: url },
      { name: 'HIVE_MCP_AUTH', value: authorization },
    ]
    return [{ name, command: process.execPath, args: ['-e', STDIO_BRIDGE], env }]
  }

  /** The agent's own id for the call never reaches MCP, so the call has facts of its own. */
  call(tool: HostTool, args: unknown, { signal, written }: Exchange): Promise<Record<string, unknown>> {
    const callId = newId('call')
    let concluded = false
    const concludeTurn = (): void => {
      concluded = true
    }
    this.#log.add({ type: 'tool-started', callId, name: tool.name })
    const call = { sessionId: this.id, subagent: false, callId, rootCallId: callId, signal }
    const result = tool.execute(args, { ...call, concludeTurn, continueTurn() {} }).then(value => ({
      ...(typeof value === 'string' ? JSON.parse(value) : value),
      ...(concluded && { next: END_TURN }),
    }))
    const finished = Promise.allSettled([result, written]).then(([outcome, sent]) => {
      this.#calls.delete(finished)
      const delivered = outcome.status === 'fulfilled' && sent.status === 'fulfilled' && sent.value
      this.#log.add({ type: 'tool-finished', callId, delivered })
    })
    this.#calls.add(finished)
    return result
  }

  /** Resolves once the end of every call has been told. */
  async close(): Promise<void> {
    for (const request of this.open.keys()) request.abort(new HiveError('CANCELLED', 'Its turn has ended.'))
    await Promise.all(this.#calls)
  }
}
