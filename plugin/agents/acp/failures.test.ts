import { RequestError } from '@agentclientprotocol/sdk'
import { expect, test } from 'vitest'
import { Config } from '../../../lib/contract/config.ts'
import { failureOf } from './failures.ts'
import { programOf } from './profiles/index.ts'

const internal = (message, data) => new RequestError(-32603, `Internal error: ${message}`, data)

test.each([
  [RequestError.authRequired(), 'login'],
  [internal('API Error: Request rejected (429)', { errorKind: 'rate_limit' }), 'rate-limit'],
  [internal('Credit balance is too low', { errorKind: 'billing_error' }), 'quota'],
  [internal('', { message: 'Try again at 3 AM', codexErrorInfo: 'usageLimitExceeded' }), 'quota'],
  ['exceeded retry limit, last status: 429 Too Many Requests', 'rate-limit'],
  ['unexpected status 503 Service Unavailable', 'outage'],
  ["We're currently experiencing high demand, which may cause temporary errors.", 'outage'],
  ['stream disconnected before completion', 'outage'],
  ['Missing environment variable: `MY_KEY`.', 'login'],
  [internal('API Error: 400 the prompt of 500 pages is too long'), 'refused'],
  ['Something else', 'refused'],
])('%s is %s', (fault, kind) => {
  expect(failureOf(programOf(Config.parse({}), 'codex'), fault).kind).toBe(kind)
})

test('an entry of the config takes the profile of the program that it runs', () => {
  const config = Config.parse({ agents: { ' Work ': { command: ['/opt/bin/codex-acp'], env: { DEBUG: 1 } } } })
  expect(programOf(config, 'work')).toMatchObject({ logIn: 'codex login', env: { DEBUG: '1' } })
  for (const agents of [{ mine: {} }, { mine: { command: 'mine --acp' } }, { dsh: { command: ['x'] } }]) {
    expect(Config.safeParse({ agents }).success).toBe(false)
  }
})
