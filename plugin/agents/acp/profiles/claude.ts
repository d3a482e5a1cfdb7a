// Claude Code, through claude-agent-acp.

import { join } from 'node:path'
import { z } from 'zod'
import { NO_TOKENS, sumOf, type Tokens } from '../usage.ts'
import { linksTo, type Profile } from './profile.ts'

const CONFIG = ['settings.json', 'CLAUDE.md', 'rules', 'agents', 'commands', 'skills', 'output-styles']

const count = z.number().nonnegative().nullish()
const Usage = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
})

const StreamEvent = z.object({
  message: z.object({
    parent_tool_use_id: z.string().nullish(),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('message_start'), message: z.object({ model: z.string(), usage: Usage }) }),
      z.object({ type: z.literal('message_delta'), usage: Usage }),
    ]),
  }),
})

const tokensOf = (usage: z.infer<typeof Usage>, before: Tokens): Tokens => ({
  input: usage.input_tokens ?? before.input,
  cachedInput: usage.cache_read_input_tokens ?? before.cachedInput,
  cacheWrite: usage.cache_creation_input_tokens ?? before.cacheWrite,
  output: usage.output_tokens ?? before.output,
})

export const claude: Profile = {
  command: ['claude-agent-acp'],
  install: 'npm install -g @agentclientprotocol/claude-agent-acp',
  logIn: 'claude auth login',

  async setup({ home, env, state }) {
    const configFolder = env.CLAUDE_CONFIG_DIR ?? join(home, '.claude')
    let model: string | undefined
    let earlier = NO_TOKENS
    /** The latest response of the session and of each subagent, which stream side by side. */
    const responses = new Map<string, Tokens>()

    return {
      configFolder,
      links: {
        ...linksTo(configFolder, 'claude', CONFIG),
        'claude/.claude.json': join(env.CLAUDE_CONFIG_DIR ?? home, '.claude.json'),
      },
      login: { path: join(configFolder, '.credentials.json'), renewable: true },
      env: {
        CLAUDE_CONFIG_DIR: join(state, 'claude'),
        // The login stays where it is, which on macOS is the keychain. Empty means the default place.
        CLAUDE_SECURESTORAGE_CONFIG_DIR: env.CLAUDE_SECURESTORAGE_CONFIG_DIR ?? env.CLAUDE_CONFIG_DIR ?? '',
        // By itself it tries even a bad key for three minutes. The hive waits out longer outages.
        CLAUDE_CODE_MAX_RETRIES: env.CLAUDE_CODE_MAX_RETRIES ?? '2',
        // Its process ends with its turn, so nothing could report later.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
        CLAUDE_CODE_DISABLE_CRON: '1',
        DISABLE_AUTOUPDATER: '1',
        IS_SANDBOX: '1',
      },
      needsSecret: name => /^(ANTHROPIC|CLAUDE)_/.test(name) || (!!env.CLAUDE_CODE_USE_BEDROCK && /^AWS_/.test(name)),
      mode: 'bypassPermissions',
      meta: {
        claudeCode: {
          emitRawSDKMessages: [{ type: 'stream_event' }],
          options: { disallowedTools: ['ScheduleWakeup'] },
        },
      },

      hear(method, params) {
        const heard = method === '_claude/sdkMessage' ? StreamEvent.safeParse(params).data?.message : undefined
        if (!heard) return
        const { event } = heard
        const speaker = heard.parent_tool_use_id ?? ''
        const latest = responses.get(speaker) ?? NO_TOKENS
        if (event.type === 'message_delta') responses.set(speaker, tokensOf(event.usage, latest))
        else {
          if (!speaker) model = event.message.model
          earlier = sumOf([earlier, latest])
          responses.set(speaker, tokensOf(event.message.usage, NO_TOKENS))
        }
      },
      usedSoFar: async () => sumOf([earlier, ...responses.values()]),
      model: () => model,
    }
  },
}
