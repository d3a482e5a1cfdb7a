// opencode, which speaks the protocol itself.

import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { z } from 'zod'
import { sumOf } from '../usage.ts'
import { linksTo, namesVariable, type Profile, readConfigs } from './profile.ts'

const CONFIG_FILES = ['config.json', 'opencode.json', 'opencode.jsonc']
const CONFIG = [...CONFIG_FILES, 'AGENTS.md', 'agent', 'agents', 'command', 'commands', 'skill', 'skills']
const ASK_MS = 10_000

/** Its own hosted service, which it turns to when it has no other model. */
const HOSTED = 'opencode'
/** What it names as its model where that service is switched off too. */
const NO_MODEL = 'unknown/unknown'

/** For a machine on which it has not yet downloaded its list of providers, which names the key of each. */
const USUAL_KEYS = /^(ANTHROPIC|OPENAI|GEMINI|GOOGLE_GENERATIVE_AI|OPENROUTER)_API_KEY$/

const count = z.number().nonnegative()
const Sessions = z.array(
  z.object({
    tokens: z.object({ input: count, output: count, reasoning: count, cache: z.object({ read: count, write: count }) }),
  }),
)
const FailedMessages = z.array(
  z.object({ info: z.object({ error: z.object({ data: z.object({ statusCode: z.number() }) }) }) }),
)

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export const opencode: Profile = {
  command: ['opencode', 'acp'],
  install: 'npm install -g opencode-ai',
  logIn: 'opencode auth login',
  namesProviders: true,

  async setup({ home, env, state, model }) {
    const configHome = env.XDG_CONFIG_HOME ?? join(home, '.config')
    const configFolder = join(configHome, 'opencode')
    const lastModels = join(env.XDG_STATE_HOME ?? join(home, '.local/state'), 'opencode/model.json')
    const cacheFolder = join(env.XDG_CACHE_HOME ?? join(home, '.cache'), 'opencode')
    const files = await readConfigs(...CONFIG_FILES.map(name => join(configFolder, name)), env.OPENCODE_CONFIG)
    const config = files + (env.OPENCODE_CONFIG_CONTENT ?? '')
    const choseHosted =
      model?.startsWith(`${HOSTED}/`) ||
      /"model"\s*:\s*"opencode\//.test(config) ||
      (!/"model"\s*:/.test(config) &&
        /"recent":\s*\[\s*\{\s*"providerID":\s*"opencode"/.test(await readConfigs(lastModels)))

    const providers = await readConfigs(join(cacheFolder, 'models.json'))
    function isProviderKey(name: string): boolean {
      const [, provider] = /^(\w+)_API_KEY$/.exec(name) ?? []
      if (!provider) return false
      if (`"${model} ${config}`.includes(`"${provider.toLowerCase()}/`)) return true
      // DSH's own key would have it pick a model that nobody chose for it.
      return provider !== 'DEEPSEEK' && (USUAL_KEYS.test(name) || providers.includes(`"${name}"`))
    }

    // Over the protocol it gives only the tokens of a turn's last step. Its own server has them all.
    const [port, password] = [await freePort(), randomUUID()]
    async function ask(path: string): Promise<unknown> {
      const headers = { authorization: `Basic ${btoa(`opencode:${password}`)}` }
      return (await fetch(`http://127.0.0.1:${port}${path}`, { headers, signal: AbortSignal.timeout(ASK_MS) })).json()
    }

    return {
      configFolder,
      // The person's own files replace or override these.
      files: {
        'config/opencode/config.json': JSON.stringify({
          permission: { external_directory: 'allow' },
          agent: { title: { disable: true } },
          ...(!choseHosted && { disabled_providers: [HOSTED] }),
        }),
      },
      links: {
        ...linksTo(configFolder, 'config/opencode', CONFIG),
        'config/git': join(configHome, 'git'),
        'state/opencode/model.json': lastModels,
        // It would download these again for each task.
        ...linksTo(cacheFolder, 'cache/opencode', ['models.json', 'bin/rg']),
      },
      reusable: 'data/opencode/*.db{,-wal}',
      login: {
        path: join(env.XDG_DATA_HOME ?? join(home, '.local/share'), 'opencode/auth.json'),
        link: 'data/opencode/auth.json',
        renewable: false,
      },
      args: ['--hostname', '127.0.0.1', '--port', String(port)],
      env: {
        XDG_CONFIG_HOME: join(state, 'config'),
        XDG_DATA_HOME: join(state, 'data'),
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_SERVER_USERNAME: 'opencode',
        OPENCODE_SERVER_PASSWORD: password,
      },
      needsSecret: name => namesVariable(config, name) || name.startsWith('OPENCODE_') || isProviderKey(name),
      isFallback: current => current === NO_MODEL || (current.startsWith(`${HOSTED}/`) && !choseHosted),

      // Its subagents are sessions too, and the state folder holds no others.
      usedSoFar: async () =>
        sumOf(
          Sessions.parse(await ask('/session')).map(({ tokens: { input, output, reasoning, cache } }) => ({
            input,
            cachedInput: cache.read,
            cacheWrite: cache.write,
            output: output + reasoning,
          })),
        ),
      failureStatus: async sessionId =>
        FailedMessages.parse(await ask(`/session/${sessionId}/message?limit=1`))[0]?.info.error.data.statusCode,
    }
  },
}
