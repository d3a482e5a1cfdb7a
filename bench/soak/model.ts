// A diligent model with no memory: like a real one, it knows only what the request shows it.

import { setTimeout } from 'node:timers/promises'
import { call, fail, type ModelRequest, type Reply, together, toSpec } from '../../demo/model/index.ts'
import {
  acknowledgedIn,
  answeredIn,
  type Line,
  linesOfRequest,
  listedAsOpenIn,
  listedAsSentIn,
  outcomesIn,
  pageTitle,
  resultText,
  tasksIn,
  taskText,
  toContinueIn,
} from './conversation.ts'
import { chance, type Plan, type Task } from './plan.ts'

export const NOT_DONE = 'Not done yet.'
const PAGE = `<button onclick="dshSurface.submit({}, 'Yes')">Yes</button>`
export const MAX_THINKING_MS = 40

/** The task that the newest message is about. */
function taskInHand(plan: Plan, lines: Line[]): Task | undefined {
  for (const line of lines.filter(({ role }) => role === 'user').reverse()) {
    const [own] = [...tasksIn(line.text), ...toContinueIn(line.text), ...answeredIn(line.text)]
    if (own) return plan.tasks.get(own)
    const [part] = [...outcomesIn(line).map(outcome => outcome.taskId), ...listedAsSentIn(line.text)]
    if (part) return plan.tasks.get(part)?.parent
  }
  return undefined
}

function give(task: Task, gather: Task['gather']): Reply {
  const text = taskText(task)
  if (task.door === 'notice') return call('session_send', { session_id: task.session, message: text })
  if (task.door === 'delegate') return call('session_delegate', { session_id: task.session, prompt: text })
  return call('send_to_session', { sessionId: task.session, message: text, gather })
}

/** Shows the task's page, unless it is open already. Undefined once its answer has come. */
export function askPerson(task: { id: string; ending: string }, lines: Line[]): Reply | undefined {
  const title = pageTitle(task)
  if (lines.some(line => answeredIn(line.text).includes(task.id))) return undefined
  const isOpen = (line: Line): boolean =>
    listedAsOpenIn(line.text).includes(task.id) ||
    Boolean(line.call?.includes(`"${title}"`) && line.text.includes('pageId'))
  return lines.some(isOpen) ? NOT_DONE : call('render', { html: PAGE, title, wait: task.ending === 'page' })
}

function finish(task: Task, lines: Line[]): Reply {
  const result = resultText(task)
  switch (task.ending) {
    case 'text':
      return result
    case 'tool':
      return lines.at(-1)?.call?.includes(result)
        ? result
        : call('send_to_session', { sessionId: task.parent?.session, message: result, expectReply: false })
    case 'page':
    case 'late-page':
      return askPerson(task, lines) ?? result
    case 'fail':
      return fail(400, 'A failure that the soak planned')
    case 'silence':
      return ' '
    case 'hang':
      return { pause: () => new Promise(() => {}) }
  }
}

function nextStep(task: Task, lines: Line[]): Reply {
  const sent = new Set(lines.flatMap(acknowledgedIn))
  const unsent = task.parts.filter(part => !sent.has(part.id))
  // Calls that were refused just now would be refused again.
  if (unsent.length > 0 && lines.at(-1)?.role === 'tool') return NOT_DONE
  if (unsent.length > 0) return together(...unsent.map(part => give(part, task.gather)))
  const ended = new Set(lines.flatMap(outcomesIn).map(outcome => outcome.taskId))
  return task.parts.every(part => part.door === 'notice' || ended.has(part.id)) ? finish(task, lines) : NOT_DONE
}

/** Answers a request. `shown` keeps, for each task, the most times that one request held it. */
export function respond(plan: Plan, request: ModelRequest, shown: Map<string, number>): Reply {
  const lines = linesOfRequest(request)
  const given = lines.flatMap(line => (line.role === 'user' ? tasksIn(line.text) : []))
  for (const [id, all] of Map.groupBy(given, id => id)) shown.set(id, Math.max(all.length, shown.get(id) ?? 0))
  const task = taskInHand(plan, lines)
  if (!task) return fail(400, 'The soak cannot tell which task this message is about')
  const thinkingMs = chance(plan.seed, task.id, lines.length) * MAX_THINKING_MS
  return { pause: () => setTimeout(thinkingMs), ...toSpec(nextStep(task, lines)) }
}
