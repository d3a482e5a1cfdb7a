// Holds the hive to its promises for a night. What the person was shown is checked against the logs and git.

import { createHash } from 'node:crypto'
import { answeredIn, type Line, outcomesIn, tasksIn } from '../conversation.ts'
import { faultsOfGrowth } from './growth.ts'
import { faultsOfLimits } from './limits.ts'
import type { Deeds, Told } from './person.ts'
import { type Asked, hasWritten, REFUSAL } from './provider.ts'
import type { Repository } from './repository.ts'
import type { Vitals } from './vitals.ts'
import { conclusionsIn, contentOf, fileOf, isPart, type Job } from './work.ts'

export type Evidence = {
  jobs: Map<string, Job>
  /** By session. The outside agent's own log is among them. */
  logs: Map<string, Line[]>
  asked: Asked[]
  deeds: Deeds
  /** What the person is shown after a last restart. */
  morning: Told[]
  repository: Repository
  vitals: Vitals[]
}

/** One reading of a job: the lines of a log from the job's text up to the next job's. */
export type Stint = { job: string; session: string; lines: Line[] }

type Expected = { outcome: string; text: string }

export function stintsIn(logs: Evidence['logs']): Stint[] {
  const stints: Stint[] = []
  for (const [session, lines] of logs) {
    for (const line of lines) {
      if (line.role === 'user') stints.push(...tasksIn(line.text).map(job => ({ job, session, lines: [] })))
      if (stints.at(-1)?.session === session) stints.at(-1)?.lines.push(line)
    }
  }
  return stints
}

const blobOf = (text: string): string => createHash('sha1').update(`blob ${text.length}\0${text}`).digest('hex')

class Case {
  readonly #evidence: Evidence
  readonly #stints: Map<string, Stint[]>
  readonly #asked: Map<string, Asked[]>
  readonly #told: Map<string, Told[]>
  readonly #morning: Map<string, Told[]>

  constructor(evidence: Evidence, stints: Stint[]) {
    const byJob = <Each extends { job: string }>(all: Each[]): Map<string, Each[]> => Map.groupBy(all, each => each.job)
    this.#evidence = evidence
    this.#stints = byJob(stints)
    this.#asked = byJob(evidence.asked)
    this.#told = byJob(evidence.deeds.told)
    this.#morning = byJob(evidence.morning)
  }

  *faultsOf(job: Job): Generator<string> {
    const stints = this.#stints.get(job.id) ?? []
    const asked = this.#asked.get(job.id) ?? []
    const [told] = this.#told.get(job.id) ?? []
    const morning = this.#morning.get(job.id) ?? []
    if (stints.length > 1 || new Set(asked.map(({ session }) => session)).size > 1) yield 'ran twice'
    else if (told && asked.some(({ at }) => at > told.at)) yield 'ran twice (after its outcome)'
    if (this.#isCutOff(job) && stints.length + asked.length > 0) yield 'ran too soon'

    const expected = this.#expected(job)
    if (!told || morning.length === 0) yield 'no outcome'
    else if (morning.length > 1 || morning[0]?.outcome !== told.outcome || morning[0].text !== told.text)
      yield 'two outcomes'
    else if (told.outcome !== expected?.outcome || !told.text.includes(expected.text))
      yield `wrong outcome (${told.outcome} ${told.text}, not ${expected?.outcome} ${expected?.text})`

    if (stints.length > 0) yield* this.#faultsOfHearing(job)
    if (hasWritten(job, this.#linesOf(job.id))) yield* this.#faultsOfChange(job)
  }

  *faultsOfAnswer(answer: string): Generator<string> {
    const readings = this.#linesOf(answeredIn(answer)[0] ?? '').filter(({ text }) => text.includes(answer)).length
    if (readings !== 1) yield `${readings === 0 ? 'answer lost' : 'answer read twice'}: ${answer}`
  }

  /** A part exists only once its sender has been given its own job. */
  exists(job: Job): boolean {
    return !isPart(job) || this.#stints.has(job.id.replace(/\.\d+$/, ''))
  }

  #linesOf(id: string): Line[] {
    return this.#stints.get(id)?.flatMap(({ lines }) => lines) ?? []
  }

  #earlierOf({ after }: Job): Job[] {
    return after.map(id => this.#evidence.jobs.get(id) as Job)
  }

  #isCutOff(job: Job): boolean {
    return this.#earlierOf(job).some(earlier => this.#expected(earlier)?.outcome !== 'replied')
  }

  /** Undefined where its worker concluded nothing. After a cut turn a worker concludes anew, and that one counts. */
  #expected(job: Job): Expected | undefined {
    if (this.#isCutOff(job)) return { outcome: 'DEPENDENCY_FAILED', text: '' }
    if (job.ending === 'refuse') return { outcome: 'TARGET_FAILED', text: REFUSAL }
    const said = this.#linesOf(job.id).filter(({ role }) => role === 'assistant')
    const text = said.flatMap(line => conclusionsIn(line.text, job)).at(-1)
    return text ? { outcome: job.ending === 'give-up' ? 'TASK_FAILED' : 'replied', text } : undefined
  }

  /** A worker reads, once each, the replies of the jobs that its own comes after and of the part that it handed on. */
  *#faultsOfHearing(job: Job): Generator<string> {
    const outcomes = this.#linesOf(job.id).flatMap(outcomesIn)
    for (const other of [...this.#earlierOf(job), ...(job.part ? [job.part] : [])]) {
      const heard = outcomes.filter(({ taskId }) => taskId === other.id).map(({ text }) => text)
      if (heard.length !== 1 || heard[0] !== this.#expected(other)?.text)
        yield `wrong outcome (of ${other.id} it heard [${heard.join(' | ')}])`
    }
  }

  *#faultsOfChange(job: Job): Generator<string> {
    const { merged, discarded } = this.#evidence.repository
    const isIn = (files: typeof merged): boolean => files.get(fileOf(job)) === blobOf(contentOf(job))
    // Work that was to be discarded is merged all the same where a later job built on it and was merged first.
    if (!isIn(merged) && !(job.discarded && isIn(discarded))) yield 'change lost'
  }
}

/** Each fault is a kind, and then the particulars. */
export function judge(evidence: Evidence): string[] {
  const { jobs, deeds, repository } = evidence
  const stints = stintsIn(evidence.logs)
  const night = new Case(evidence, stints)
  const describe = (kind: string, job: Job): string => `${kind}: task ${job.id} (${job.worker}, ${job.ending})`
  return [
    ...[...jobs.values()]
      .filter(job => night.exists(job))
      .flatMap(job => [...night.faultsOf(job)].map(kind => describe(kind, job))),
    ...[...deeds.answers].flatMap(answer => [...night.faultsOfAnswer(answer)]),
    ...faultsOfLimits(evidence, stints),
    ...repository.leftovers.map(line => `left behind: ${line}`),
    ...deeds.backups.flatMap(flaw => (flaw ? `bad backup: ${flaw}` : [])),
    ...faultsOfGrowth(evidence.vitals),
  ]
}
