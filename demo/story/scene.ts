import { call, isInput, type ModelRequest, type Reply, type ReplySpec, type ToolResult } from '../model/index.ts'
import { hasWorkOut, isResume, withoutVoidNote } from './mail.ts'

export interface Moment {
  /** The message that began the scene. */
  cue: string
  /** The result of the step before. */
  result: ToolResult | undefined
}

/** What a session does in one turn, a step for each model request. */
export type Scene = (Reply | ((moment: Moment) => Reply))[]

/** Chooses a scene for a message. */
export type Part = (cue: string) => Scene

/**
 * Finds its place from the conversation alone and keeps no state, so the story goes on after a restart, and a task
 * that is sent again plays again.
 */
export function perform(part: Part, { messages, results }: ModelRequest): Reply {
  const inputs = messages.filter(isInput).map(message => withoutVoidNote(message.text))
  const latest = inputs.at(-1) ?? ''
  if (isResume(latest) && hasWorkOut(latest)) return 'Back after the restart, and still waiting for an answer.'

  const cue = inputs.findLast(input => !isResume(input)) ?? ''
  const stepsTaken = messages.slice(messages.findLastIndex(isInput)).filter(({ role }) => role === 'assistant').length
  const result = stepsTaken > 0 ? results[0] : undefined
  // A scene runs out where a send was refused, and so did not end the turn.
  const step = part(cue)[stepsTaken] ?? `I could not go on: ${results.map(({ text }) => text).join('\n')}`
  return typeof step === 'function' ? step({ cue, result }) : step
}

export const assign = (sessionId: string, message: string, gather = 'all'): ReplySpec =>
  call('send_to_session', { sessionId, message, gather })

export const read = (path: string): ReplySpec => call('read', { file_path: path })

export const write = (path: string, content: string): ReplySpec => call('write', { file_path: path, content })

export const edit = (path: string, old: string, next: string): ReplySpec =>
  call('edit', { file_path: path, old_string: old, new_string: next })

export const bash = (command: string, description: string): ReplySpec => call('bash', { command, description })
