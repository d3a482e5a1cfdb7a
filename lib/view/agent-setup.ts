// What a person pastes into each client so that it joins the hive.

import { MCP_PATH } from '../contract/vocabulary.ts'

export const CLIENTS = { claude: 'Claude Code', codex: 'Codex', opencode: 'opencode' } as const
export type ClientName = keyof typeof CLIENTS

/** People name an agent after its client. */
export const clientIn = (agentName: string): ClientName =>
  (Object.keys(CLIENTS) as ClientName[]).find(client => agentName.toLowerCase().includes(client)) ?? 'claude'

export const mcpUrlOf = (hostUrl: string): string => hostUrl.replace(/\/+$/, '') + MCP_PATH

export function snippetsFor(url: string, token: string): Record<ClientName, string> {
  const bearer = `Bearer ${token}`
  // opencode takes a remote server for one that uses OAuth, unless told otherwise.
  const remote = { type: 'remote', url, oauth: false, headers: { Authorization: bearer } }
  return {
    claude: `claude mcp add --transport http hive "${url}" --header "Authorization: ${bearer}"`,
    codex: `[mcp_servers.hive]\nurl = "${url}"\nhttp_headers = { Authorization = "${bearer}" }`,
    opencode: JSON.stringify({ mcp: { hive: remote } }, null, 2),
  }
}
