// Lists, creates and wakes sessions the way DSH's own page does, through whichever service this version has for that.

import { randomUUID } from 'node:crypto'
import { errorFromWords } from '../../../lib/contract/errors.ts'
import type { ApiProxy, NewSession, Rpc, SessionController, Summary } from './dsh.ts'
import type { Runtime } from './runtime.ts'

export type Controller = {
  list(): Promise<Summary[]>
  create(request: NewSession): Promise<string>
  wake(id: string): Promise<void>
}

function overSessionController(controller: SessionController, signal: AbortSignal): Controller {
  return {
    list: async () => (await controller.list({}, signal)).items,
    create: async request => (await controller.create(request)).sessionId,
    async wake(id) {
      const found = await controller.resolveAgent(id)
      if ('error' in found) throw errorFromWords(found.error.message)
    },
  }
}

async function call<Payload, Value>(method: Rpc<Payload, Value>, payload: Payload): Promise<Value> {
  const { result } = await method({ rpcId: randomUUID(), payload })
  if (!result.ok) throw errorFromWords(result.error.message)
  return result.value
}

function overApiProxy({ sessions }: ApiProxy): Controller {
  return {
    list: async () => (await call(sessions.list, {})).items,
    create: async request => (await call(sessions.create, request)).sessionId,
    // There is no call that only wakes. This one loads the session with its preset and model, and starts no turn.
    wake: async sessionId => void (await call(sessions.models, { sessionId })),
  }
}

/** Undefined in a headless profile. */
export function controllerOf(runtime: Runtime): Controller | undefined {
  const controller = runtime.service('sessionController')
  if (controller) return overSessionController(controller, runtime.signal)
  const proxy = runtime.service('apiProxy')
  return proxy && overApiProxy(proxy)
}
