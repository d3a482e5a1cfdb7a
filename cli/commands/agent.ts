import { resolve } from 'node:path'
import type { Command } from 'commander'
import type { Agent } from '../../lib/api/index.ts'
import { agents as words } from '../../lib/messages/agents.ts'
import { CLIENTS, type ClientName, mcpUrlOf, snippetsFor } from '../../lib/view/agent-setup.ts'
import { workspaceName } from '../../lib/view/format.ts'
import { connect } from '../connection.ts'
import { Failure } from '../failure.ts'
import { sameName } from '../lookup.ts'
import { examples } from '../options.ts'
import { inertLine } from '../terminal/inert.ts'
import { note, print, printJson, printList } from '../terminal/output.ts'
import type { Column } from '../terminal/table.ts'
import { ageOf } from '../terminal/time.ts'

const COLUMNS: Column<Agent>[] = [
  { head: 'ID', cell: agent => agent.id, spare: true },
  { head: 'NAME', cell: agent => agent.name, maxWidth: 40 },
  { head: 'LISTENING', cell: agent => (agent.listening ? 'yes' : 'no') },
  { head: 'LAST HEARD', cell: ({ lastHeardAt }) => (lastHeardAt === null ? 'never' : `${ageOf(lastHeardAt)} ago`) },
  { head: 'WORKSPACE', cell: agent => workspaceName(agent.cwd), maxWidth: 24 },
]

async function add(name: string, { cwd, role }: { cwd: string; role?: string }, command: Command): Promise<void> {
  const { api, hostUrl, json } = connect(command)
  const agent = await api.addAgent({ name, cwd: resolve(cwd.trim()), role })
  const url = mcpUrlOf(hostUrl)
  const snippets = snippetsFor(url, agent.token)
  if (json) return printJson({ ...agent, url, snippets })
  const { once, where, next, prompt } = words.setup
  const clients = (Object.keys(CLIENTS) as ClientName[]).map(
    client => `${CLIENTS[client]}. ${where[client]}\n\n${snippets[client]}`,
  )
  const added = inertLine(`Added ${agent.name} (${agent.id}), which works in ${agent.cwd}.`)
  print([`${added}\n${once}`, `Address: ${url}\nToken:   ${agent.token}`, ...clients, `${next} ${prompt}`].join('\n\n'))
}

async function list(_options: unknown, command: Command): Promise<void> {
  const { api, json } = connect(command)
  const empty = 'There are no outside agents. Add one with "session-hive agent add <name>".'
  printList({ ...(await api.listAgents()), nextCursor: null }, { json, columns: COLUMNS, empty })
}

async function revoke(given: string, _options: unknown, command: Command): Promise<void> {
  const { api, json } = connect(command)
  const agent = (await api.listAgents()).items.find(({ id, name }) => sameName(id, given) || sameName(name, given))
  if (!agent) throw new Failure(`No agent has the id or name "${given}". "session-hive agent list" lists them.`)
  await api.revokeAgent(agent.id)
  if (json) printJson(agent)
  else note(`Revoked ${agent.name}. ${words.revoke.effect}`)
}

export function addAgent(program: Command): void {
  const agent = program
    .command('agent')
    .description('let Claude Code, Codex, opencode or another MCP client join the hive')
    .addHelpText(
      'after',
      examples('agent add "Claude Code" --role "Reviews diffs"', 'agent list', 'agent revoke Codex'),
    )
  agent
    .command('add')
    .description('add an outside agent, and print its token and what to paste into its client')
    .argument('<name>', 'what sessions will call it')
    .option('--cwd <folder>', 'the folder that it works in', '.')
    .option('--role <text>', 'what it is for')
    .action(add)
  agent.command('list', { isDefault: true }).description('list the outside agents').action(list)
  agent
    .command('revoke')
    .description("end an agent's token, fail the tasks that it owes, and cancel those that it gave")
    .argument('<agent>', 'its name or id')
    .action(revoke)
}
