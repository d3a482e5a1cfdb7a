// The three real programs, each set up in a home of its own as a person would, but for a scripted model.

import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { call, type ReplySpec, urlFor } from '../../demo/model/index.ts'
import type { BuiltInAgent } from '../../lib/contract/vocabulary.ts'
import { install, opencodePath } from '../agents/programs.ts'

export type RealProgram = {
  /** Installs it if need be, and gives the folder that holds its command. */
  binFolder(): Promise<string>
  /** The person's config for it, relative to their home. */
  configFile: string
  config(url: string): string
  /** Its key, and what keeps it from calling anything but the model. */
  env: Record<string, string>
  model: string
  shell(command: string): ReplySpec
  hiveTool(name: string, args: object): ReplySpec
}

const binOf = async (name: string, version: string): Promise<string> => join(await install(name, version), '../../.bin')

export const PROGRAMS: Record<BuiltInAgent, RealProgram> = {
  claude: {
    binFolder: () => binOf('@agentclientprotocol/claude-agent-acp', '0.117.1'),
    configFile: '.claude/settings.json',
    config: url => JSON.stringify({ model: 'claude-sonnet-4-5', env: { ANTHROPIC_BASE_URL: url } }),
    env: { ANTHROPIC_API_KEY: 'scripted', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_TELEMETRY: '1' },
    model: 'claude-sonnet-4-5',
    shell: command => call('Bash', { command }),
    hiveTool: (name, args) => call(`mcp__hive__${name}`, args),
  },
  codex: {
    binFolder: () => binOf('@agentclientprotocol/codex-acp', '2.13.0'),
    configFile: '.codex/config.toml',
    config: url => `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", wire_api = "responses", env_key = "SCRIPTED_KEY" }`,
    env: { SCRIPTED_KEY: 'scripted' },
    model: 'scripted',
    shell: cmd => call('exec_command', { cmd, yield_time_ms: 30_000 }),
    hiveTool: (name, args) => call(`mcp__hive.${name}`, args),
  },
  opencode: {
    binFolder: async () => dirname(await opencodePath()),
    configFile: '.config/opencode/opencode.json',
    config: url =>
      JSON.stringify({
        model: 'mock/scripted',
        share: 'disabled',
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'scripted' },
            models: { scripted: { limit: { context: 1_000_000, output: 8000 } } },
          },
        },
      }),
    env: {
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      npm_config_offline: 'true',
    },
    model: 'scripted',
    shell: command => call('bash', { command, description: 'Run it' }),
    hiveTool: (name, args) => call(`hive_${name}`, args),
  },
}

/** Gives the variables under which the program finds `home`, and reaches nothing but the scripted model. */
export async function envOf(name: BuiltInAgent, home: string, modelUrl: string, { loggedIn = true } = {}) {
  const { binFolder, configFile, config, env } = PROGRAMS[name]
  mkdirSync(dirname(join(home, configFile)), { recursive: true })
  if (loggedIn) writeFileSync(join(home, configFile), config(urlFor(modelUrl, name)))
  const keys = Object.keys(process.env).filter(each => /_(KEY|TOKEN)$/.test(each))
  return {
    // Whoever runs the tests may have keys and folders of their own in the environment.
    ...Object.fromEntries(keys.map(each => [each, ''])),
    ...Object.fromEntries(Object.entries(env).filter(([each]) => loggedIn || !each.endsWith('_KEY'))),
    HOME: home,
    CLAUDE_CONFIG_DIR: join(home, '.claude'),
    CODEX_HOME: join(home, '.codex'),
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_DATA_HOME: join(home, '.local/share'),
    XDG_STATE_HOME: join(home, '.local/state'),
    PATH: [await binFolder(), dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
    // The scripted model passes nothing on.
    HTTPS_PROXY: modelUrl,
    HTTP_PROXY: modelUrl,
    NO_PROXY: '127.0.0.1',
  }
}
