// Runs the adapter alone inside a real host, and lets a test call it over HTTP.

import { json } from 'node:stream/consumers'
import { createHost } from '../../plugin/agents/dsh/index.ts'
import { Runtime } from '../../plugin/agents/dsh/runtime.ts'

export const inject = ['agents', 'webServer']

export function apply(ctx) {
  const told = []
  const runtime = new Runtime(ctx, fault => console.error('fault:', fault))
  const ready = ctx
    .get('loader')
    .await()
    .then(() => {
      const host = createHost(runtime)
      const armed = new Map()
      host.on(event => {
        told.push(event)
        console.log(`told: ${JSON.stringify(event)}`)
        const key = `${event.sessionId} ${event.type}`
        const work = armed.get(key)
        armed.delete(key)
        if (work) queueMicrotask(work)
      })
      host.registerTool({
        name: 'wait_for_cancel',
        description: 'Rejects once its call is cancelled.',
        parameters: { type: 'object', properties: {} },
        outputSchema: { type: 'string' },
        execute: (_args, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
        render: String,
      })
      return {
        ...host,
        told: id => told.filter(event => (event.sessionId ?? event.prompt?.sessionId ?? id) === id),
        deliverTwice: (...args) => [host.offer(...args), host.offer(...args)],
        deliverRightAfter: (type, id, ...args) => void armed.set(`${id} ${type}`, () => host.offer(id, ...args)),
      }
    })

  async function handler(request, response) {
    try {
      const { method, args } = await json(request)
      response.end(JSON.stringify({ value: await (await ready)[method](...args) }))
    } catch (error) {
      response.end(JSON.stringify({ error: `${error.code}: ${error.message}` }))
    }
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/probe', handler }))
}
