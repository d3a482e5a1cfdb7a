// Links a plan's tasks by their ids, and finds an order in which each follows those that it comes after.

import type { Fault } from '../../../lib/contract/errors.ts'
import type { TaskSpec } from '../../../lib/contract/plans.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { nearMatches, normalize, quoted } from '../sessions/names.ts'

/** `key` is its id as it is compared, and `place` is its index in the plan. */
export type Task = Omit<TaskSpec, 'after'> & { key: string; place: number; after: Task[] }

const CYCLE_IDS_SHOWN = 8

function unknownIdFix(id: string, tasks: Task[]): string {
  if (/[,，、]/.test(id)) return 'Put several ids in brackets, with plain commas: [api, docs].'
  const [near] = nearMatches(
    id,
    tasks.map(task => ({ id: task.id, name: task.key, title: null, cwd: '' })),
  )
  return near ? `Did you mean ${quoted(near.id)}?` : 'Use the id of a task of this plan.'
}

function link(specs: TaskSpec[], faults: Fault[]): Task[] {
  const tasks: Task[] = specs.map((spec, place) => ({ ...spec, key: normalize(spec.id), place, after: [] }))
  const byKey = new Map<string, Task>()
  for (const task of tasks) {
    const message = `The id ${quoted(task.id)} is repeated. Give each task an id of its own.`
    if (byKey.has(task.key)) faults.push({ path: ['tasks', task.place, 'id'], message })
    else byKey.set(task.key, task)
  }

  let links = 0
  for (const task of tasks) {
    const ids = specs[task.place]?.after ?? []
    const path = ['tasks', task.place, 'after']
    links += ids.length
    if (links > LIMITS.planLinks) {
      const message = `The plan has more than ${LIMITS.planLinks} ids under "after", which is the limit. Split it into several plans.`
      faults.push({ path, message })
      break
    }
    for (const [index, id] of ids.entries()) {
      const earlier = byKey.get(normalize(id))
      if (earlier) task.after.push(earlier)
      else if (faults.length < LIMITS.planFaults) {
        faults.push({ path: [...path, index], message: `No task has the id ${quoted(id)}. ${unknownIdFix(id, tasks)}` })
      }
    }
    task.after = [...new Set(task.after)]
  }
  return tasks
}

/** Each of `cycle` comes after the next, and the last after the first. */
function cycleFault(cycle: Task[]): Fault {
  const [first, last] = [cycle[0], cycle.at(-1)] as [Task, Task]
  const ids = [last, ...cycle].map(task => quoted(task.id))
  if (ids.length > CYCLE_IDS_SHOWN) ids.splice(CYCLE_IDS_SHOWN - 2, ids.length - CYCLE_IDS_SHOWN + 1, '…')
  return {
    path: ['tasks', last.place, 'after'],
    message: `These tasks form a cycle, so none could start: ${ids.join(' after ')}. Take ${quoted(first.id)} out of this "after".`,
  }
}

/** The order is the plan's own wherever `after` allows. It keeps its own stack, as a line of tasks may be very long. */
export function orderTasks(specs: TaskSpec[]): { tasks: Task[]; faults: Fault[] } {
  const faults: Fault[] = []
  const ordered = new Set<Task>()
  /** For each task on the trail, how many of its `after` have been followed. */
  const followed = new Map<Task, number>()
  for (const root of link(specs, faults)) {
    const trail = ordered.has(root) ? [] : [root]
    for (let task = trail.at(-1); task; task = trail.at(-1)) {
      const count = followed.get(task) ?? 0
      const earlier = task.after[count]
      followed.set(task, count + 1)
      if (!earlier) ordered.add(trail.pop() as Task)
      else if (!followed.has(earlier)) trail.push(earlier)
      else if (!ordered.has(earlier) && faults.length < LIMITS.planFaults) {
        faults.push(cycleFault(trail.slice(trail.indexOf(earlier))))
      }
    }
  }
  return { tasks: [...ordered], faults }
}
