// What the model says to the library's workers and reviewers. It knows only what each request shows it.

import { call, type ModelRequest, type Reply } from '../../../../demo/model/index.ts'
import { type Change, changesIn, commandOf } from './changes.ts'

/** One answer of the model. A step that is asked for again, as after a kill, has the same `step`. */
export type Said = { change: string; step: string; at: number; claim?: string; approves?: boolean }

const RAN = 'The command ran to its end'
const REJECTION = /was not accepted\.\n.*?This is attempt (\d+) of/gs

export const changeIdOf = ({ messages }: ModelRequest): string | undefined =>
  messages.flatMap(({ role, text }) => (role === 'user' ? changesIn(text) : []))[0]

export function answer(change: Change, { messages }: ModelRequest, serial: number): [Reply, Omit<Said, 'at'>] {
  const mail = messages.flatMap(({ role, text }) => (role === 'user' ? text : [])).join('\n')
  const reviewed = /has done the task below \(attempt (\d+)\)/.exec(mail)?.[1]
  if (reviewed) {
    const approves = !/^\+sloppy$/m.test(mail)
    const verdict = approves ? { text: 'Good.', verdict: 'approve' } : { text: 'It is sloppy.', verdict: 'reject' }
    return [call('reply', verdict), { change: change.id, step: `review ${reviewed}`, approves }]
  }
  const attempt = [...mail.matchAll(REJECTION)].at(-1)?.[1] ?? '1'
  const ran = `${RAN} in attempt ${attempt}`
  if (messages.some(({ role, text }) => role === 'tool' && text.split('\n').includes(ran))) {
    const claim = `All tests pass. <claim ${serial}>`
    return [claim, { change: change.id, step: `claim ${attempt}`, claim }]
  }
  const command = `${commandOf(change, attempt !== '1')} && echo ${ran}`
  return [call('bash', { command, description: 'Change files' }), { change: change.id, step: `work ${attempt}` }]
}
