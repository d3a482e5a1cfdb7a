// What a person pastes into each client so that it joins the hive. Each snippet is for one project: a token is one
// agent, so in a client's global config it would let every project's client take that agent's tasks.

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
    codex: [
      '[mcp_servers.hive]',
      `url = "${url}"`,
      `http_headers = { Authorization = "${bearer}" }`,
      // `codex exec` cannot ask, so it refuses each call that is not approved beforehand.
      'default_tools_approval_mode = "approve"',
      // For a model that Codex does not know, it cuts a result at 10 kB, which is less than a page.
      ...['next_mail', 'list_relays'].map(tool => `tools.${tool}.output_token_limit = 10000`),
    ].join('\n'),
    opencode: JSON.stringify({ mcp: { hive: remote } }, null, 2),
  }
}
