import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { call, type ModelRequest, together } from '../demo/model/index.ts'
import type { TestHost } from '../e2e/support/host.ts'
import type { TestSession } from '../e2e/support/session.ts'

export interface Delegation {
  /** From the coordinator's calls to the first worker's model request. */
  askedMs: number
  /** From the coordinator's calls until it has been shown the last reply. */
  readMs: number
  /** The size of all the coordinator's model requests. */
  inputBytes: number
  wakes: number
}

/** `tool` sends the reply back, as every side can. `text` only ends the turn, which the baseline never reports. */
type Answer = 'tool' | 'text'

const REPLY_BYTES = 200
const DEADLINE_MS = 120_000
/** The host writes its logs in batches of 200 ms. */
export const SETTLE_MS = 250

/** Has the coordinator send each worker a task. It throws unless every task and every reply is read exactly once. */
export async function delegate(
  host: TestHost,
  lead: TestSession,
  workers: TestSession[],
  answer: Answer = 'tool',
): Promise<Delegation> {
  const marks = workers.map(() => `[${randomUUID()}]`)
  const unread = new Set(marks)
  const finished = Promise.withResolvers<number>()
  const askedAt: number[] = []
  let sentAt = 0

  const read = (mark: string, at: number): void => {
    if (!unread.delete(mark)) finished.reject(new Error(`The reply ${mark} was read twice`))
    if (unread.size === 0) finished.resolve(at)
  }

  host.model.reset()
  workers.forEach((worker, index) => {
    const mark = marks[index] ?? ''
    const message = mark.padEnd(REPLY_BYTES, ' All of it checks out.')
    worker.script(({ at }) => {
      askedAt.push(at)
      if (answer === 'text') return message
      return call('send_to_session', { sessionId: lead.id, message, expectReply: false })
    })
    worker.always(() => {
      finished.reject(new Error(`${worker.title} was woken twice for one task`))
      return 'Again?'
    })
  })
  lead.script(() => {
    const sends = workers.map(({ id }, part) =>
      call('send_to_session', { sessionId: id, message: `Check part ${part} and report what you find.` }),
    )
    sentAt = performance.now()
    return together(...sends)
  })
  lead.always(({ input, at }: ModelRequest) => {
    for (const [mark] of input.matchAll(/\[[0-9a-f-]{36}\](?= All of it)/g)) read(mark, at)
    return 'Noted.'
  })

  const deadline = setTimeout(() => {
    finished.reject(new Error(`${unread.size} of ${marks.length} replies never arrived. The host said:\n${host.log}`))
  }, DEADLINE_MS)
  const [, readAt] = await Promise.all([lead.prompt(), finished.promise]).finally(() => clearTimeout(deadline))
  return {
    askedMs: Math.min(...askedAt) - sentAt,
    readMs: readAt - sentAt,
    inputBytes: lead.requests.reduce((sum, request) => sum + request.bytes, 0),
    wakes: lead.requests.length - 1,
  }
}

/** A delegation from a new coordinator, followed by a pause in which the host finishes writing. */
export async function fanOut(host: TestHost, workers: TestSession[], answer?: Answer): Promise<Delegation> {
  const delegation = await delegate(host, await host.session('Coordinator'), workers, answer)
  await sleep(SETTLE_MS)
  return delegation
}
