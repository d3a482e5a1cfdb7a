// The approvals and questions that DSH puts to a person.

import type { ActivityOf } from '../events.ts'
import type { Host } from '../host.ts'
import type { Runtime } from '../runtime.ts'
import type { CallsOf } from './shapes.ts'
import { joinPromptStream } from './stream.ts'
import { joinPromptWaterfalls } from './waterfalls.ts'

export function createPrompts(runtime: Runtime, activityOf: ActivityOf): Host['answerPrompt'] {
  const callsOf: CallsOf = id => {
    const session = runtime.agents.get(id)?.session
    return session ? activityOf(session).calls : new Map()
  }
  const proxy = runtime.service('apiProxy')
  return proxy ? joinPromptStream(runtime, proxy, callsOf) : joinPromptWaterfalls(runtime, callsOf)
}
