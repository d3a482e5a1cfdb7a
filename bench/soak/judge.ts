// Holds the hive to its promise, from the sessions' own logs and the model's requests. It never sees the ledger.

import { acknowledgedIn, answeredIn, type Line, outcomesIn, resultText, tasksIn } from './conversation.ts'
import type { Deeds } from './person.ts'
import { lineageOf, type Task } from './plan.ts'

export type Evidence = {
  tasks: Map<string, Task>
  /** By session. */
  logs: Map<string, Line[]>
  /** By task, the most times that one request to the model held it. */
  shown: Map<string, number>
  deeds: Deeds
}

export type Verdict = {
  /** Relays that were acknowledged to their sender or read by their target. */
  relays: number
  /** Each is a kind, a colon, and the particulars. */
  faults: string[]
}

type Story = {
  acknowledged: boolean
  /** The sessions that read it, once for each reading. */
  readers: string[]
  /** The outcomes that its sender read. */
  heard: string[]
  /** What its session said for it: its result, or the calls that give out its parts. */
  work: Line[]
}

function storiesOf({ tasks, logs, deeds }: Evidence): Map<string, Story> {
  const stories = new Map<string, Story>()
  for (const id of tasks.keys())
    stories.set(id, { acknowledged: deeds.launched.has(id), readers: [], heard: [], work: [] })
  for (const [session, lines] of logs) {
    for (const line of lines) {
      for (const story of acknowledgedIn(line).map(id => stories.get(id))) if (story) story.acknowledged = true
      for (const { taskId, text } of outcomesIn(line)) {
        if (tasks.get(taskId)?.parent?.session === session) stories.get(taskId)?.heard.push(text)
      }
      if (line.role === 'user') for (const id of tasksIn(line.text)) stories.get(id)?.readers.push(session)
    }
  }
  for (const task of tasks.values()) {
    const isWork = ({ role, text }: Line): boolean =>
      role === 'assistant' &&
      (text.includes(resultText(task)) || tasksIn(text).some(id => tasks.get(id)?.parent === task))
    stories.get(task.id)?.work.push(...(logs.get(task.session) ?? []).filter(isWork))
  }
  return stories
}

const isToFail = ({ ending }: Task): boolean => ending === 'fail' || ending === 'silence'

function plannedOutcome(task: Task): string {
  if (task.ending === 'fail') return 'TARGET_FAILED'
  if (task.ending === 'silence') return 'TARGET_REPLY_MISSING'
  return task.ending === 'hang' ? 'CANCELLED' : resultText(task)
}

/** When the first cancel of this task, or of one above it, was acknowledged. Undefined where none was asked for. */
function cancelledAt(task: Task | undefined, { cancelled }: Deeds): number | undefined {
  const times = (task ? lineageOf(task) : []).flatMap(({ id }) => cancelled.get(id) ?? [])
  return times.length > 0 ? Math.min(...times) : undefined
}

function* faultsOfTask(task: Task, { readers, heard, work }: Story, { shown, deeds }: Evidence): Generator<string> {
  const cancel = cancelledAt(task, deeds)
  const timesShown = shown.get(task.id) ?? 0
  if (readers.length > 1 || timesShown > 1) yield 'read twice'
  if (readers.some(session => session !== task.session)) yield 'read by another session'
  // Nothing waits for a notice, so a task above it can fail first, which cancels it.
  const mayBeDropped = cancel !== undefined || (task.door === 'notice' && lineageOf(task).some(isToFail))
  if (!mayBeDropped && (readers.length === 0 || timesShown === 0)) yield 'lost'
  if (task.door === 'notice') return
  if (work.some(({ at = 0 }) => cancel !== undefined && at > cancel)) yield 'worked on after its cancel'

  if (!task.parent) {
    const finished = work.some(line => line.text.includes(resultText(task)))
    if (cancel === undefined && readers.length > 0 && !finished) yield 'left open'
    return
  }
  if (heard.length > 1) yield 'outcome heard twice'
  if (heard.length === 0 && cancelledAt(task.parent, deeds) === undefined) yield 'left open'
  const fits = (text: string): boolean =>
    text.includes(plannedOutcome(task)) || (cancel !== undefined && text.includes('CANCELLED'))
  if (!heard.every(fits)) yield `wrong outcome (${heard.join(' | ')})`
}

function* faultsOfAnswer(answer: string, { tasks, logs, deeds }: Evidence): Generator<string> {
  const task = tasks.get(answeredIn(answer)[0] ?? '')
  const readings = logs.get(task?.session ?? '')?.filter(line => line.text.includes(answer)).length ?? 0
  if (readings > 1) yield `answer read twice: ${answer}`
  if (readings === 0 && cancelledAt(task, deeds) === undefined) yield `answer lost: ${answer}`
}

export function judge(evidence: Evidence): Verdict {
  const stories = storiesOf(evidence)
  const verdict: Verdict = { relays: 0, faults: [] }
  const isRelay = (task: Task): boolean => {
    const story = stories.get(task.id) as Story
    return task.door !== 'person' && (story.acknowledged || story.readers.length > 0)
  }
  for (const task of evidence.tasks.values()) {
    if (isRelay(task)) verdict.relays += 1
    // What a person typed in DSH is the host's to keep, until the hive has taken a part of it.
    else if (!task.parts.some(isRelay)) continue
    for (const kind of faultsOfTask(task, stories.get(task.id) as Story, evidence)) {
      verdict.faults.push(`${kind}: task ${task.id} (${task.door}, ${task.ending}) in ${task.session}`)
    }
  }
  for (const answer of evidence.deeds.answers) verdict.faults.push(...faultsOfAnswer(answer, evidence))
  return verdict
}
