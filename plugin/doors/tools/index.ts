import type { Config } from '../../../lib/contract/config.ts'
import type { Health } from '../../../lib/contract/health.ts'
import { SENDING_TOOLS, type ToolName } from '../../../lib/contract/vocabulary.ts'
import type { Host, HostTool } from '../../agents/dsh/host.ts'
import type { Hive } from '../../hive.ts'
import { PROMPT_SECTION } from './prompt.ts'
import { cancelRelayTool, listRelaysTool } from './relays.ts'
import { renderTool } from './render.ts'
import { replyTool } from './reply.ts'
import { sendToSessionTool, sessionDelegateTool, sessionSendTool } from './send.ts'
import { listSessionsTool, spawnSessionTool } from './sessions.ts'

/** The plugins that Session Hive replaces, by the tool names they take. */
const FORMER_OWNERS: Partial<Record<string, string>> = {
  list_sessions: 'dsh-hive',
  send_to_session: 'dsh-hive',
  session_send: 'dsh-tool-session-message',
  session_delegate: 'dsh-session-collaboration',
  render: 'dsh-surface',
} satisfies Partial<Record<ToolName, string>>

function whySkipped(name: string): string {
  const owner = FORMER_OWNERS[name]
  const fix = owner ? `If that is ${owner}, remove ${owner}` : 'Remove that plugin'
  return `Another plugin has a tool named ${name}. ${fix} and restart DSH, or leave ${name} out of the "tools" setting.`
}

/** Each gives its result only once the ledger is on disk, so that a power cut cannot undo a receipt. */
export function toolsOf(hive: Hive, host: Pick<Host, 'headless'>, config: Config): HostTool[] {
  const durable = (tool: HostTool): HostTool => ({
    ...tool,
    async execute(args, call) {
      const result = await tool.execute(args, call)
      await hive.synced()
      return result
    },
  })
  return [
    listSessionsTool(hive),
    sendToSessionTool(hive, host),
    sessionSendTool(hive.relays),
    sessionDelegateTool(hive, { paged: config.tools.includes('list_relays'), headless: host.headless }),
    spawnSessionTool(hive, host),
    listRelaysTool(hive),
    cancelRelayTool(hive.relays),
    replyTool(hive),
    renderTool(hive.pages),
  ].map(durable)
}

/** Offers the tools that the config names, and gives those whose name another plugin holds. */
export function registerTools(host: Host, hive: Hive, config: Config): Health['skippedTools'] {
  const wanted = new Set<string>(config.tools)
  const skipped = toolsOf(hive, host, config).filter(tool => wanted.has(tool.name) && !host.registerTool(tool))
  if (SENDING_TOOLS.some(door => wanted.has(door))) host.addPromptSection(PROMPT_SECTION)
  return skipped.map(({ name }) => ({ name, reason: whySkipped(name) }))
}
