// Speaks MCP, with the official SDK. It keeps nothing between requests, so a client carries on after a restart.

import { createMcpHandler, ProtocolError, ProtocolErrorCode, Server, type Tool } from '@modelcontextprotocol/server'
import { PROMPT_SECTION } from '../../doors/tools/prompt.ts'
import type { Hive } from '../../hive.ts'
import type { HiveTools } from '../acp/hive-tools.ts'
import type { Visitor } from './index.ts'
import type { Exchange } from './member.ts'
import { type AgentTool, agentToolsOf, startedAgentToolsOf } from './tools.ts'
import { instructionsFor } from './wording.ts'

/** `body` is the request's JSON. The response is whole, and never a stream that is still open. */
export type McpServer = (
  request: Request,
  body: unknown,
  visitor: Visitor | HiveTools,
  exchange: Exchange,
) => Promise<Response>

export function createMcpServer(hive: Hive, version: string, report: (fault: unknown) => void): McpServer {
  const [forOutside, forStarted] = [agentToolsOf(hive), startedAgentToolsOf(hive)]

  function serverFor<Who>(visitor: Who, tools: AgentTool<Who>[], instructions: string, exchange: Exchange): Server {
    const listed = tools.map(({ name, description, inputSchema, annotations }) => ({
      name,
      description,
      inputSchema: inputSchema as Tool['inputSchema'],
      annotations,
    }))
    const about = { capabilities: { tools: {} }, instructions }
    const server = new Server({ name: 'session-hive', version }, about)
    server.setRequestHandler('tools/list', () => ({ tools: listed }))
    server.setRequestHandler('tools/call', async ({ params }) => {
      const tool = tools.find(({ name }) => name === params.name)
      if (!tool) {
        const names = tools.map(({ name }) => name).join(', ')
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no such tool. The tools are ${names}.`)
      }
      const result = await tool.run(params.arguments ?? {}, visitor, exchange).catch(fault => {
        if (!exchange.signal.aborted) report(fault)
        throw fault
      })
      const content = [{ type: 'text' as const, text: JSON.stringify(result) }]
      return { content, structuredContent: result, isError: result.ok === false }
    })
    return server
  }

  return async (request, parsedBody, visitor, exchange) => {
    const makeServer = (): Server =>
      'member' in visitor
        ? serverFor(visitor, forOutside, instructionsFor(visitor), exchange)
        : serverFor(visitor, forStarted, PROMPT_SECTION, exchange)
    const handler = createMcpHandler(makeServer, { keepAliveMs: 0, maxSubscriptions: 0 })
    const response = await handler.fetch(request, { parsedBody })
    return new Response(response.body && (await response.arrayBuffer()), response)
  }
}
