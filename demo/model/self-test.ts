// What the scripted model does for `session-hive doctor --live`: the calls that its tasks spell out, and no more.

import { call, type Reply, together } from './reply.ts'
import type { ModelRequest } from './request.ts'
import type { Responder } from './server.ts'

const HEADING = 'Session Hive self-test.'

/** Each of the doctor's sessions gets one task, so any step but the first only has to end the turn. */
function obey({ messages, input }: ModelRequest): Reply {
  const calls = [...input.matchAll(/^Call (\w+) with (\{.*\})$/gm)].map(([, tool = '', args]) => call(tool, args))
  return calls.length === 0 || messages.some(({ role }) => role === 'assistant') ? 'done' : together(...calls)
}

/** Plays the doctor's sessions, and leaves all others to `others`. */
export const withSelfTest =
  (others: Responder): Responder =>
  request =>
    request.messages.some(({ role, text }) => role === 'user' && text.includes(HEADING))
      ? obey(request)
      : others(request)
