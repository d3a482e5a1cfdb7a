// The work of a night: plans on pools that follow from the seed alone.

import type { PlanSpec } from '../../../lib/api/index.ts'
import { taskText } from '../conversation.ts'
import { chance, pick, times } from '../plan.ts'

/** `fresh` and `coders` make a session for each task, the latter with a worktree. A `crew` has named members. */
export type Worker = 'fresh' | 'coders' | 'crew' | 'agent'

/** How its worker ends it: with a text, the `reply` tool, a reply that says failed, or an error of the model. */
export type Ending = 'text' | 'tool' | 'give-up' | 'refuse' | 'page' | 'late-page'

export type Job = {
  /** The plan's number and its own, such as `7.2`. The part that its worker hands on is `7.2.1`. */
  id: string
  plan: string
  worker: Worker
  ending: Ending
  after: string[]
  part?: Job
  /** The session on another host that takes it, in place of the outside agent. */
  neighbour?: string
  /** The person throws its changes away. */
  discarded: boolean
}

export const AGENT = 'Outsider'
export const POOL_SIZES = { fresh: 3, coders: 2, crew: 2 } as const
/** In model steps, as each costs 1. A plan needs about twice as much. */
export const BUDGET = 25
const JOBS_PER_PLAN = 40
const DISCARDED_SHARE = 0.15

const WORKERS: Worker[] = [
  ...times<Worker>(11, 'crew'),
  ...times<Worker>(4, 'fresh'),
  ...times<Worker>(4, 'agent'),
  'coders',
]
const ENDINGS: Ending[] = [...times<Ending>(11, 'text'), ...times<Ending>(5, 'tool'), 'page', 'late-page', 'give-up']
const REFUSED_SHARE = 0.03
const SHARE_WITH_PART = 0.12

export const isPart = ({ id }: Job): boolean => id.split('.').length > 2
export const poolOf = ({ worker, plan }: Pick<Job, 'worker' | 'plan'>): string =>
  worker === 'crew' ? `crew-${plan}` : worker
export const targetOf = (job: Job): string => job.neighbour ?? (job.worker === 'agent' ? AGENT : `pool:${poolOf(job)}`)
export const fileOf = ({ id }: Job): string => `job-${id}.txt`
export const contentOf = ({ id }: Job): string => `The change of job ${id}\n`

/** The serial number makes each conclusion differ from every other, also from an earlier one for the same job. */
export const conclusionText = ({ id }: Job, serial: number): string => `<result ${id} no ${serial}>`
export const conclusionsIn = (text: string, { id }: Job): string[] =>
  text.match(new RegExp(`<result ${RegExp.escape(id)} no \\d+>`, 'g')) ?? []

function planJob(seed: string, plan: string, number: number): Job {
  const id = `${plan}.${number}`
  const roll = (what: string): number => chance(seed, id, what)
  const worker = pick(WORKERS, roll('worker'))
  const usual = roll('refused') < REFUSED_SHARE ? 'refuse' : pick(ENDINGS, roll('ending'))
  const ending = worker === 'agent' && usual !== 'give-up' ? 'tool' : usual
  const earlier = Array.from({ length: number > 1 ? pick([0, 0, 0, 0, 1, 2], roll('after')) : 0 }, (_, index) => {
    return `${plan}.${1 + Math.floor(roll(`after ${index}`) * (number - 1))}`
  })
  const job: Job = { id, plan, worker, ending, after: [...new Set(earlier)], discarded: false }
  if (worker === 'coders') return { ...job, discarded: roll('discarded') < DISCARDED_SHARE }
  if (worker === 'agent' || roll('part') >= SHARE_WITH_PART) return job
  const partWorker = pick<Worker>(['fresh', 'agent'], roll('part worker'))
  return { ...job, part: { ...job, id: `${id}.1`, worker: partWorker, ending: 'tool', after: [] } }
}

export class Work {
  readonly seed: string
  /** With their parts. */
  readonly jobs = new Map<string, Job>()
  /** How many the plans declare. */
  declared = 0
  readonly #neighbours: string[]

  constructor(seed: string, neighbours: string[] = []) {
    this.seed = seed
    this.#neighbours = neighbours
  }

  /** Adds a plan, and gives its name. */
  grow(): string {
    const plan = String(this.declared / JOBS_PER_PLAN + 1)
    for (let number = 1; number <= JOBS_PER_PLAN; number++) {
      const job = planJob(this.seed, plan, number)
      for (const each of job.part ? [job, job.part] : [job]) {
        const neighbour = pick([undefined, ...this.#neighbours], chance(this.seed, each.id, 'host'))
        if (each.worker === 'agent' && neighbour) each.neighbour = neighbour
        this.jobs.set(each.id, each)
      }
    }
    this.declared += JOBS_PER_PLAN
    return plan
  }

  specOf(plan: string, cwd: string, crew: string[]): PlanSpec {
    const jobs = [...this.jobs.values()].filter(job => job.plan === plan && !isPart(job))
    return {
      name: plan,
      budget: BUDGET,
      pools: {
        fresh: { cwd, size: POOL_SIZES.fresh, preset: 'minimal' },
        coders: { cwd, size: POOL_SIZES.coders, worktree: true },
        [poolOf({ worker: 'crew', plan })]: { members: crew },
      },
      tasks: jobs.map(job => ({ id: job.id, to: targetOf(job), text: taskText(job), after: job.after })),
    }
  }
}
