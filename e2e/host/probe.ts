import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { eventually, type TestHost, type TestSession } from '../support/index.ts'

export const PROBED = { bundles: [], plugins: [join(import.meta.dirname, 'probe-plugin.ts')] }

/** The adapter inside that host: every method of `Host`, and what the probe adds. */
export function adapterOf(host: TestHost) {
  const invoke = async (method, args) => {
    const response = await fetch(`${host.url}/probe`, { method: 'POST', body: JSON.stringify({ method, args }) })
    const { value, error } = await response.json()
    if (error) throw new Error(error)
    return value
  }
  return new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...args) =>
          invoke(method, args),
    },
  )
}

export const mail = (text: string) => ({
  id: randomUUID(),
  text,
  summary: text,
  card: { kind: 'relay', from: null, relayIds: ['r-1'] },
})

/** Waits until the adapter has told `count` events of this type about the session, and gives them. */
export function told(host: TestHost, session: TestSession, type: string, count = 1) {
  return eventually(
    async () => {
      const events = (await adapterOf(host).told(session.id)).filter(event => event.type === type)
      return events.length >= count ? events : undefined
    },
    () => `Fewer than ${count} ${type} events were told of "${session.title}"`,
  )
}

export const turnEventsOf = async (host: TestHost, session: TestSession) =>
  (await adapterOf(host).told(session.id)).filter(event => 'turn' in event)
