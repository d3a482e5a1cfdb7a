// The soak's phrases, and what a conversation shows of each task. The model and the judge read the same way.

import type { SessionEvent } from '../../demo/host/index.ts'
import type { ModelRequest } from '../../demo/model/index.ts'

export type Line = {
  role: 'user' | 'assistant' | 'tool'
  /** For an assistant, its text and then the arguments of its calls. */
  text: string
  /** For a tool's result, the arguments of its call. */
  call?: string
  at?: number
}

export type Outcome = { taskId: string; text: string }

type Named = { id: string }

const ID = String.raw`(\d+(?:\.\d+)*)`

/** A label holds only the first 40 characters, so `<do …>` shows just where the task itself is given. */
export const taskText = ({ id }: Named): string => `job ${id} is one of many in this soak, and here it is: <do ${id}>`
export const resultText = ({ id }: Named): string => `<result ${id}>`
export const pageTitle = ({ id }: Named): string => `page ${id}`
export const answerText = (title: string, itemId: string): string => `<answer to ${title} in ${itemId}>`

const idsIn = (text: string, pattern: string): string[] =>
  Array.from(text.matchAll(new RegExp(pattern, 'gm')), match => match[1] as string)

export const tasksIn = (text: string): string[] => idsIn(text, `<do ${ID}>`)
export const answeredIn = (text: string): string[] => idsIn(text, `<answer to page ${ID} `)
export const toContinueIn = (text: string): string[] => idsIn(text, `(?:Continue|reply to) task \\S+ "job ${ID} `)
export const listedAsSentIn = (text: string): string[] => idsIn(text, `^- \\S+ "job ${ID} .*" to `)
export const listedAsOpenIn = (text: string): string[] => idsIn(text, `^- "page ${ID}"`)

const DIGEST_ENTRY = new RegExp(`^## .*, task \\S+ "job ${ID} .*\\n(?:<<\\w+\\n)?(.*)`, 'gm')
const ENDED_WAIT = /"completed":true|Relay \S+ to \S+ ended/

/** The outcomes that a line tells a sender: the entries of a digest, or the end of a blocking wait. */
export function outcomesIn({ role, text, call = '' }: Line): Outcome[] {
  if (role === 'user')
    return Array.from(text.matchAll(DIGEST_ENTRY), ([, taskId = '', text = '']) => ({ taskId, text }))
  return role === 'tool' && ENDED_WAIT.test(text) ? tasksIn(call).map(taskId => ({ taskId, text })) : []
}

/** The tasks that a line tells their sender were taken. */
export function acknowledgedIn(line: Line): string[] {
  const ended = outcomesIn(line).map(outcome => outcome.taskId)
  if (line.role === 'user') return [...ended, ...listedAsSentIn(line.text)]
  return /"relayId"|WAIT_TIMEOUT/.test(line.text) ? tasksIn(line.call ?? '') : ended
}

export function linesOfRequest({ messages }: ModelRequest): Line[] {
  let calls: string[] = []
  return messages.map(({ role, text, calls: made }) => {
    if (role === 'assistant') calls = made.map(call => JSON.stringify(call.args))
    return role === 'tool' ? { role, text, call: calls.shift() } : { role, text }
  })
}

type Block = { type: string; text?: string; id?: string; toolCallId?: string; arguments?: string; content?: Block[] }

const textOf = (blocks: Block[]): string =>
  blocks.map(block => block.text ?? block.arguments ?? textOf(block.content ?? [])).join('\n')

export function linesOfLog(events: SessionEvent[]): Line[] {
  const calls = new Map<string | undefined, string | undefined>()
  return events.flatMap(({ type, data, time: at }): Line[] => {
    if (type === 'user/message') return [{ role: 'user', text: textOf(data.content), at }]
    const blocks: Block[] = data.message?.content ?? []
    if (type === 'tool/result')
      return [{ role: 'tool', text: textOf(blocks), call: calls.get(blocks[0]?.toolCallId), at }]
    if (type !== 'assistant/message') return []
    for (const block of blocks) if (block.type === 'tool-call') calls.set(block.id, block.arguments)
    return [{ role: 'assistant', text: textOf(blocks), at }]
  })
}
