import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { codex } from './codex.ts'
import { opencode } from './opencode.ts'

const NAMES = ['ANTHROPIC', 'DEEPSEEK', 'DASHSCOPE', 'STRIPE', 'MY_GATEWAY', 'GATEWAY'].map(name => `${name}_API_KEY`)

async function keysFor(profile, files, model = undefined) {
  const home = mkdtempSync(join(tmpdir(), 'session-hive-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true })
    writeFileSync(join(home, path), text)
  }
  const { needsSecret } = await profile.setup({ home, env: {}, state: join(home, 'state'), model })
  return NAMES.filter(needsSecret).map(name => name.replace('_API_KEY', ''))
}

const PROVIDERS = { '.cache/opencode/models.json': '[{"env":["DASHSCOPE_API_KEY"]},{"env":["DEEPSEEK_API_KEY"]}]' }

test("opencode gets the keys of model providers, and neither another service's nor DSH's own", async () => {
  expect(await keysFor(opencode, {})).toEqual(['ANTHROPIC'])
  expect(await keysFor(opencode, PROVIDERS)).toEqual(['ANTHROPIC', 'DASHSCOPE'])
})

test('opencode gets the key of a provider that was chosen for it', async () => {
  const config = { '.config/opencode/opencode.json': '{"model":"deepseek/chat"}' }
  expect(await keysFor(opencode, {}, 'deepseek/chat')).toEqual(['ANTHROPIC', 'DEEPSEEK'])
  expect(await keysFor(opencode, config)).toEqual(['ANTHROPIC', 'DEEPSEEK'])
})

test('a config opens the variable that it names, and none that is a part of that name', async () => {
  const config = { '.config/opencode/opencode.json': '{"apiKey":"{env:MY_GATEWAY_API_KEY}"}' }
  expect(await keysFor(opencode, config)).toEqual(['ANTHROPIC', 'MY_GATEWAY'])
  expect(await keysFor(codex, { '.codex/config.toml': 'env_key = "MY_GATEWAY_API_KEY"' })).toEqual(['MY_GATEWAY'])
})
