// A stand-in under Claude's profile. Like the real one, it renews its login only where it can write that folder.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { withAgent } from './testing/hive.ts'

const STAND_IN = `
const fs = require('node:fs')
const login = process.env.HOME + '/.claude/.credentials.json'
if (process.argv.includes('may-write-login')) fs.writeFileSync(login, 'renewed')
const send = message => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
require('node:readline').createInterface({ input: process.stdin }).on('line', line => {
  const { id, method } = JSON.parse(line)
  if (method !== 'session/prompt') return send({ id, result: { protocolVersion: 1, sessionId: 's' } })
  if (fs.readFileSync(login, 'utf8') !== 'renewed') return send({ id, error: { code: -32000, message: 'Expired' } })
  const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: 'Done.' } }
  send({ method: 'session/update', params: { sessionId: 's', update } })
  send({ id, result: { stopReason: 'end_turn' } })
})`

test('an expired login is renewed by a start that has no task', { timeout: 60_000 }, async () => {
  const { hive, cwd, create, ended } = await withAgent()
  const [home, starts] = [join(cwd, '../home'), []]
  const folder = join(home, '.claude')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, '.credentials.json'), 'expired')
  const env = { HOME: home, CLAUDE_CONFIG_DIR: folder }
  hive.config.agents.claude = { command: [process.execPath, '-e', STAND_IN], env }
  hive.agentKind.confine = async (argv, { writable }) => {
    starts.push({ project: writable.includes(cwd), login: writable.includes(folder) })
    return writable.includes(folder) ? [...argv, 'may-write-login'] : argv
  }

  expect((await ended(await hive.launch(await create({ agent: 'claude' }), 'Task'))).reply.text).toBe('Done.')
  expect(readFileSync(join(folder, '.credentials.json'), 'utf8')).toBe('renewed')
  const worker = { project: true, login: false }
  expect(starts).toEqual([worker, { project: false, login: true }, worker])

  const { error } = await ended(await hive.launch(await create({ agent: 'claude', cwd: home }), 'Task'))
  expect(error.message).toContain('could change your own config')
})
