import { expect, test } from 'vitest'
import { createHost } from './index.ts'
import { Runtime } from './runtime.ts'

test.each([
  [false, 'UNSUPPORTED'],
  [true, 'HIVE_OFF'],
])('a sandbox, shell or log that is gone fails no work if DSH is shutting down (%s)', async (closing, code) => {
  const root = { fiber: { state: 2 } }
  const agents = { get() {}, list: () => [] }
  const ctx = { root, fiber: root.fiber, effect() {}, on() {}, get: name => (name === 'agents' ? agents : undefined) }
  const host = createHost(new Runtime(ctx, () => {}))
  if (closing) root.fiber.state = 5
  const outcomes = await Promise.allSettled([
    host.confine(['true'], { writable: [], readable: [] }),
    host.runCommand({ command: 'true' }),
    host.permissionsOf('a'),
    host.factsSince('a', 0),
  ])
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([code, code, code, code])
})

test('the default model is still known once DSH has taken its service away', () => {
  const route = { provider: 'deepseek', model: 'flash' }
  const services = { agents: { get() {}, list: () => [] }, agentDefaultModel: { currentSelection: () => route } }
  const root = { fiber: { state: 2 } }
  const ctx = { root, fiber: root.fiber, effect() {}, on() {}, get: name => services[name] }
  const host = createHost(new Runtime(ctx, () => {}))
  delete services.agentDefaultModel
  expect(host.defaultRoute()).toEqual(route)
})
