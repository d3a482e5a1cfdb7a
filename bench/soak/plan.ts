// The work of a soak: trees of tasks that follow from the seed alone.

import { createHash } from 'node:crypto'

/** How a task is given. `person` is typed in DSH, and `notice` expects no reply. */
export type Door = 'person' | 'api' | 'send' | 'delegate' | 'notice'

/** What its session does once all its parts have ended. `hang` never finishes, and is always cancelled. */
export type Ending = 'text' | 'tool' | 'page' | 'late-page' | 'fail' | 'silence' | 'hang'

export type Task = {
  /** Its path in the tree, such as `7.2.1`. */
  id: string
  session: string
  door: Door
  ending: Ending
  gather: 'auto' | 'each'
  /** The person cancels it if they see it open. */
  doomed: boolean
  parent: Task | undefined
  parts: Task[]
}

/** Each depth has sessions of its own, so that no wait can form a cycle and no task reads as a question. */
export const SESSIONS_BY_DEPTH = [5, 8, 12, 12].map((count, depth) =>
  Array.from({ length: count }, (_, index) => `soak-${depth}-${index}`),
)

/** A number from 0 up to 1 that depends on the keys alone, so that timing cannot change what a seed means. */
export function chance(...keys: (string | number)[]): number {
  return createHash('sha256').update(keys.join('/')).digest().readUInt32BE() / 2 ** 32
}

/** Repeats in `choices` are weights. */
export const pick = <Choice>(choices: Choice[], roll: number): Choice =>
  choices[Math.floor(roll * choices.length)] as Choice

export const times = <Choice>(count: number, choice: Choice): Choice[] => Array(count).fill(choice)

const PART_COUNTS = [[2, 3, 4, 6], [0, 1, 2, 3], [0, 0, 0, 1, 2], [0]]
const PART_DOORS: Door[] = [...times<Door>(7, 'send'), 'delegate', 'delegate', 'notice']
const ENDINGS: Ending[] = [
  ...times<Ending>(12, 'text'),
  ...times<Ending>(4, 'tool'),
  'page',
  'late-page',
  'fail',
  'silence',
  'hang',
]
const DOOMED_SHARE = 0.03

function planTask(seed: string, id: string, parent: Task | undefined): Task {
  const roll = (what: string): number => chance(seed, id, what)
  const depth = id.split('.').length - 1
  const door = pick<Door>(parent ? PART_DOORS : ['person', 'api'], roll('door'))
  const ending = parent && door !== 'notice' ? pick(ENDINGS, roll('ending')) : 'text'
  const task: Task = {
    id,
    session: pick(SESSIONS_BY_DEPTH[depth] ?? [], roll('session')),
    door,
    ending,
    gather: pick(['auto', 'auto', 'each'], roll('gather')),
    doomed: door !== 'person' && door !== 'notice' && (ending === 'hang' || roll('doomed') < DOOMED_SHARE),
    parent,
    parts: [],
  }
  const count = door === 'notice' || ending === 'hang' ? 0 : pick(PART_COUNTS[depth] ?? [], roll('parts'))
  task.parts = Array.from({ length: count }, (_, index) => planTask(seed, `${id}.${index + 1}`, task))
  return task
}

const withParts = (task: Task): Task[] => [task, ...task.parts.flatMap(withParts)]

/** The task, then its parent, and so on up to the root. */
export const lineageOf = (task: Task): Task[] => [task, ...(task.parent ? lineageOf(task.parent) : [])]

export class Plan {
  readonly seed: string
  readonly tasks = new Map<string, Task>()
  #trees = 0

  constructor(seed: string) {
    this.seed = seed
  }

  /** Adds a tree, and gives its root. */
  grow(): Task {
    this.#trees += 1
    const root = planTask(this.seed, String(this.#trees), undefined)
    for (const task of withParts(root)) this.tasks.set(task.id, task)
    return root
  }
}
