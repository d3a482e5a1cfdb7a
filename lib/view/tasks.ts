import type { Graph, Relay } from '../contract/relays.ts'
import { isOpenState } from '../contract/vocabulary.ts'
import { matcher } from './search.ts'

/** Enough of a relay to name it. */
export type Task = Pick<Relay, 'id' | 'label' | 'toTitle'> & { text?: string }

/** Oldest first, so that an arrival moves no other. */
export function openTasks({ nodes, edges }: Graph): Task[] {
  const titles = new Map(nodes.map(({ id, title }) => [id, title]))
  return edges
    .flatMap(edge => edge.relays)
    .filter(relay => isOpenState(relay.state))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(({ id, label, to }) => ({ id, label, toTitle: titles.get(to) ?? to }))
}

/** Those whose target the search names come before those whose text only mentions it. */
export function searchTasks(tasks: readonly Task[], search: string): Task[] {
  const matches = matcher(search)
  return tasks
    .filter(task => matches(task.text ?? task.label, task.toTitle))
    .sort((a, b) => Number(matches(b.toTitle)) - Number(matches(a.toTitle)))
}
