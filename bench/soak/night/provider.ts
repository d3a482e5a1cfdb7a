// The night's model. It has no memory of a conversation, keeps a log of what it is asked, and is sometimes down.

import { setTimeout } from 'node:timers/promises'
import { broken, call, fail, type ModelRequest, type Reply, toSpec, withUsage } from '../../../demo/model/index.ts'
import { acknowledgedIn, type Line, linesOfRequest, outcomesIn, tasksIn, taskText } from '../conversation.ts'
import { askPerson, MAX_THINKING_MS, NOT_DONE } from '../model.ts'
import { chance } from '../plan.ts'
import { type Change, STARTED_AGENT } from './library/changes.ts'
import { answer, changeIdOf, type Said } from './library/model.ts'
import { conclusionText, contentOf, fileOf, type Job, targetOf, type Work } from './work.ts'

/** `billedStep` is the step's number in its session, and is set where the step counts against a budget. */
export type Asked = { session: string; job: string; at: number; billedStep?: number }

/** With these, each step costs 1. */
export const PRICES = { 'deepseek-v4-flash': { input: 1000, output: 0 }, scripted: { input: 1000, output: 0 } }
const USAGE = { input: 1000, output: 1 }

/** Sessions are made one by one, so a pool of quick workers would seldom be full. */
const FRESH_THINKING_MS = 600

/** None of these is a task's fault. */
export const OUTAGES: Reply[] = [
  fail(503, 'The provider is down'),
  fail(402, 'Insufficient Balance'),
  fail(401, 'The API key is invalid'),
  broken(),
]

export const REFUSAL = 'A failure that the soak planned'

export const hasWritten = (job: Job, lines: Line[]): boolean =>
  lines.some(({ call, text }) => call?.includes(fileOf(job)) && /(Created|Updated) file/.test(text))

/** What is still to do before the job can end. */
function chore(job: Job, lines: Line[]): Reply | undefined {
  const { part } = job
  if (job.worker === 'coders' && !hasWritten(job, lines)) {
    // DSH lets a file be replaced only once it has been read, and a cut turn may have left one.
    const wasRefused = lines.at(-1)?.call?.includes('"content"')
    const file_path = fileOf(job)
    return wasRefused ? call('read', { file_path }) : call('write', { file_path, content: contentOf(job) })
  }
  if (part && !lines.flatMap(acknowledgedIn).includes(part.id))
    return call('send_to_session', { sessionId: targetOf(part), message: taskText(part) })
  if (part && !lines.flatMap(outcomesIn).some(({ taskId }) => taskId === part.id)) return NOT_DONE
  return job.ending === 'page' || job.ending === 'late-page' ? askPerson(job, lines) : undefined
}

function conclude({ ending }: Job, text: string): Reply {
  if (ending === 'refuse') return fail(400, REFUSAL)
  if (ending === 'give-up') return call('reply', { text, status: 'failed' })
  return ending === 'tool' ? call('reply', { text }) : text
}

export class Provider {
  readonly log: Asked[] = []
  /** The jobs that it has been asked about. */
  readonly seen = new Set<string>()
  /** The library's, by id, and what it said for them. */
  readonly changes = new Map<string, Change>()
  readonly said: Said[] = []
  /** Its answer to every request, while it is down. */
  outage: Reply | undefined
  readonly #work: Work
  readonly #freshThinkingMs: number

  constructor(work: Work, freshThinkingMs: number = FRESH_THINKING_MS) {
    this.#work = work
    this.#freshThinkingMs = freshThinkingMs
  }

  respond(request: ModelRequest): Reply {
    const change = this.changes.get(changeIdOf(request) ?? '')
    return change ? this.#forChange(change, request) : this.#forJob(request)
  }

  #forChange(change: Change, request: ModelRequest): Reply {
    // The scripted agent has no words of its own for a stream that breaks off.
    if (this.outage) return request.sessionId === STARTED_AGENT && toSpec(this.outage).broken ? fail(503) : this.outage
    const [step, said] = answer(change, request, this.said.length)
    this.said.push({ ...said, at: Date.now() })
    return { ...withUsage(step, USAGE), pause: () => setTimeout(MAX_THINKING_MS) }
  }

  #forJob(request: ModelRequest): Reply {
    const all = linesOfRequest(request)
    const start = all.findLastIndex(line => line.role === 'user' && tasksIn(line.text).length > 0)
    const job = this.#work.jobs.get(tasksIn(all[start]?.text ?? '')[0] ?? '')
    if (!job) return fail(400, 'The soak cannot tell which task this message is about')
    const asked: Asked = { session: request.sessionId, job: job.id, at: Date.now() }
    const serial = this.log.push(asked)
    this.seen.add(job.id)
    if (this.outage) return this.outage
    const lines = all.slice(start)
    const leastMs = job.worker === 'fresh' ? this.#freshThinkingMs : 0
    const thinkingMs = leastMs + chance(this.#work.seed, job.id, lines.length) * MAX_THINKING_MS
    // A model that is told so would not reply for ever. The judge finds that it was asked after the outcome.
    if (lines.at(-1)?.text.includes('ALREADY_ENDED')) return NOT_DONE
    const step = chore(job, lines) ?? conclude(job, conclusionText(job, serial))
    // Use on another host reaches a budget only after a while, so no bound is promised for it.
    if (!job.neighbour && (job.ending !== 'refuse' || chore(job, lines)))
      asked.billedStep = all.filter(({ role }) => role === 'assistant').length
    return { ...withUsage(step, USAGE), pause: () => setTimeout(thinkingMs) }
  }
}
