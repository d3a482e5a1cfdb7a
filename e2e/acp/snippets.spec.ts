// Each snippet that the dashboard and the manual show, pasted into the real program as an outside agent.

import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { mcpUrlOf, snippetsFor } from '../../lib/view/agent-setup.ts'
import { INSTALL_MS, run } from '../agents/programs.ts'
import { expect } from '../support/index.ts'
import { repository } from '../worktrees/support.ts'
import { envOf, PROGRAMS } from './programs.ts'
import { test } from './support.ts'

const PROMPT = 'Take a task from the hive.'
const TASK = Array.from({ length: 6000 }, (_, line) => `line ${line}`).join('\n')

/** Each pastes its snippet, and gives the command that a person would then run. */
const CLIENTS = {
  async claude(snippet, { cwd, env, bin }) {
    env.PATH += `:${join(bin, `../@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}`)}`
    await run('sh', ['-c', snippet], { cwd, env })
    return ['claude', '-p', PROMPT, '--allowedTools', 'mcp__hive']
  },
  codex(snippet, { cwd, env }) {
    mkdirSync(join(cwd, '.codex'))
    writeFileSync(join(cwd, '.codex/config.toml'), snippet)
    appendFileSync(join(env.CODEX_HOME, 'config.toml'), `\n[projects."${cwd}"]\ntrust_level = "trusted"\n`)
    return ['codex', 'exec', PROMPT]
  },
  opencode(snippet, { cwd }) {
    writeFileSync(join(cwd, 'opencode.json'), snippet)
    return ['opencode', 'run', '--pure', PROMPT]
  },
}

for (const [name, paste] of Object.entries(CLIENTS)) {
  test(`${name} joins by its snippet, and reads all of a 60 kB task`, async ({ host, api, agents, outside }) => {
    test.setTimeout(INSTALL_MS + 120_000)
    const { hiveTool, shell, binFolder } = PROGRAMS[name]
    const { folder: cwd } = repository(join(outside, 'project'))
    const env = { ...(await envOf(name, join(outside, 'home'), agents.url)), PWD: cwd }
    const { id, token } = await api.addAgent({ name, cwd })
    const snippet = snippetsFor(mcpUrlOf(host.url), token)[name]
    const [program, ...args] = await paste(snippet, { cwd, env, bin: await binFolder() })

    let read = ''
    agents.model.always(name, ({ tools, results: [result] }) => {
      // Codex does not hold its first request for a server that is slow to connect.
      if (name === 'codex' && !tools.some(tool => tool.name?.endsWith('next_mail'))) return shell('sleep 1')
      if (!result?.name.includes('hive')) return hiveTool('next_mail', {})
      const { mail } = JSON.parse(result.text.slice(result.text.indexOf('{'), result.text.lastIndexOf('}') + 1))
      if (!mail) return 'Finished.'
      read += mail.text
      if (mail.nextOffset) return hiveTool('next_mail', { offset: mail.nextOffset })
      return hiveTool('reply', { relayId: mail.relayId, text: 'Read it.' })
    })
    const { items } = await api.sendRelays({ to: [id], text: TASK })
    expect(await run(program, args, { cwd, env })).toContain('Finished.')
    expect(read.includes(TASK)).toBe(true)
    expect(await api.getRelay(items[0].id)).toMatchObject({ state: 'replied', reply: { text: 'Read it.' } })
    await api.revokeAgent(id)
  })
}
