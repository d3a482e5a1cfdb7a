// Codex, through codex-acp.

import { constants } from 'node:fs'
import { open, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { NO_TOKENS, type Tokens } from '../usage.ts'
import { linksTo, namesVariable, type Profile, readConfigs } from './profile.ts'

const TAIL_BYTES = 256 * 1024

const count = z.number().nonnegative().default(0)
const Total = z.object({
  input_tokens: count,
  cached_input_tokens: count,
  cache_write_input_tokens: count,
  output_tokens: count,
})

const SystemError = z.object({
  update: z.object({
    _meta: z.object({ codex: z.object({ threadStatus: z.object({ type: z.literal('systemError') }) }) }),
  }),
})

async function tailOf(path: string): Promise<string> {
  // The agent can put anything at this path, and opening a pipe would wait for ever.
  await using file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK)
  const position = Math.max(0, (await file.stat()).size - TAIL_BYTES)
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(TAIL_BYTES), position })
  return buffer.toString('utf8', 0, bytesRead)
}

/** Over the protocol Codex gives its tokens only as a turn ends well. Its session's log has them after each step. */
async function loggedUse(sessions: string, sessionId: string): Promise<Tokens | undefined> {
  const names = await readdir(sessions, { recursive: true }).catch(() => [])
  const log = names.find(name => name.endsWith(`${sessionId}.jsonl`))
  if (!log) return NO_TOKENS
  const [, last] = [...(await tailOf(join(sessions, log))).matchAll(/"total_token_usage":(\{[^}]*\})/g)].at(-1) ?? []
  if (!last) return undefined
  const total = Total.parse(JSON.parse(last))
  const [cachedInput, cacheWrite] = [total.cached_input_tokens, total.cache_write_input_tokens]
  const input = Math.max(0, total.input_tokens - cachedInput - cacheWrite)
  return { input, cachedInput, cacheWrite, output: total.output_tokens }
}

export const codex: Profile = {
  command: ['codex-acp'],
  install: 'npm install -g @agentclientprotocol/codex-acp',
  logIn: 'codex login',

  async setup({ home, env, state, renewing }) {
    const configFolder = env.CODEX_HOME ?? join(home, '.codex')
    const config = (await readConfigs(join(configFolder, 'config.toml'))) + (env.CODEX_CONFIG ?? '')
    let failed = false

    return {
      configFolder,
      links: linksTo(configFolder, 'codex', ['config.toml', 'AGENTS.md', 'rules', 'prompts']),
      reusable: 'codex/*.sqlite{,-wal}',
      login: { path: join(configFolder, 'auth.json'), link: 'codex/auth.json', renewable: true },
      env: {
        CODEX_HOME: join(state, 'codex'),
        // For a model that it does not know, it would cut a tool's result at 10 kB, which is less than a page of ours.
        ...(!config.includes('tool_output_token_limit') && {
          CODEX_CONFIG: JSON.stringify({ tool_output_token_limit: 10_000, ...JSON.parse(env.CODEX_CONFIG || '{}') }),
        }),
        NO_BROWSER: '1',
        // DSH's sandbox is around it, and its own does not start inside that on every system.
        INITIAL_AGENT_MODE: 'agent-full-access',
        // A renewal uses up the old login. A worker cannot store the new one, so it would log the person out.
        ...(!renewing && { CODEX_REFRESH_TOKEN_URL_OVERRIDE: 'about:blank' }),
      },
      needsSecret: name => /^(OPENAI|CODEX)_/.test(name) || namesVariable(config, name),

      hear(method, params) {
        if (method === 'session/update' && SystemError.safeParse(params).success) failed = true
      },
      takeFailure() {
        const was = failed
        failed = false
        return was
      },
      usedSoFar: sessionId => loggedUse(join(state, 'codex/sessions'), sessionId),
    }
  },
}
