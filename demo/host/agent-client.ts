// An outside agent's side of the hive: the MCP SDK's own client, with no model behind it.

import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { MCP_PATH } from '../../lib/contract/vocabulary.ts'
import type { AgentMail } from '../../plugin/agents/mcp/mail.ts'

type Json = Record<string, unknown>

export type AgentClient = {
  sdk: Client
  /** Gives the tool's structured result. */
  call(tool: string, args?: Json, signal?: AbortSignal): Promise<Json>
  nextMail(args?: Json, signal?: AbortSignal): Promise<AgentMail | null>
}

export async function connectAgent(
  hostUrl: string,
  token: string,
  options?: ConstructorParameters<typeof Client>[1],
): Promise<AgentClient> {
  const sdk = new Client({ name: 'scripted-agent', version: '1.0.0' }, options)
  const requestInit = { headers: { authorization: `Bearer ${token}` } }
  await sdk.connect(new StreamableHTTPClientTransport(new URL(MCP_PATH, hostUrl), { requestInit }))
  const call: AgentClient['call'] = async (name, args = {}, signal = undefined) =>
    (await sdk.callTool({ name, arguments: args }, { signal })).structuredContent as Json
  return {
    sdk,
    call,
    async nextMail(args, signal) {
      const result = await call('next_mail', args, signal)
      if (result.ok === false) throw new Error(String(result.error))
      return result.mail as AgentMail | null
    },
  }
}
