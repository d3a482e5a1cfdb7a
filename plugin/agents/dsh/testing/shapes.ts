// Services and sessions in the shapes that DSH's source gives for versions that we cannot run.
// The version that we can run is tested for real, in e2e/host.

import { Context } from 'cordis'
import { onTestFinished, vi } from 'vitest'
import { createHost } from '../index.ts'
import { Runtime } from '../runtime.ts'

/** A log from `[type, data, more]` rows. */
export const logOf = (...rows) =>
  rows.map(([type, data = {}, more], seq) => ({ type, seq, time: 1000 + seq, data, ...more }))

export const text = value => [{ type: 'text', text: value }]

export const said = (value, source = { kind: 'user' }, id = value) => [
  'user/message',
  { id, role: 'user', content: text(value), source },
]

export const answered = (value, usage) => ['assistant/message', { message: { content: text(value) }, usage }]

/** A live agent of log format 4: `snapshotEvents` in place of `events`. */
export function agentOf(id, { version = 4, events = [], ...header } = {}) {
  const session = {
    id,
    header: { id, version, createdAt: 1, cwd: '/work', ...header },
    seq: events.length,
    snapshotEvents: () => events,
  }
  const inbox = { nextTurn: [], nextStep: [], remove: vi.fn(() => false) }
  return {
    id,
    session,
    status: 'idle',
    inbox,
    followup: vi.fn(),
    steer: vi.fn(),
    cancel: vi.fn(),
    whenIdle: async () => {},
  }
}

export function contextWith(services, agents = []) {
  const ctx = new Context()
  const registry = { get: id => agents.find(agent => agent.id === id), list: () => agents }
  for (const [name, service] of Object.entries({ agents: registry, ...services })) ctx.provide(name, service)
  onTestFinished(() => ctx.fiber.dispose())
  return ctx
}

export function adapterOn(services, agents = []) {
  const ctx = contextWith(services, agents)
  const runtime = new Runtime(ctx, fault => {
    throw fault
  })
  const host = createHost(runtime)
  const told = []
  host.on(event => told.push(event))
  return { ctx, runtime, host, told }
}
