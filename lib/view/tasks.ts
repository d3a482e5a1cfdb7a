import type { Graph, Relay } from '../contract/relays.ts'
import { isOpenState } from '../contract/vocabulary.ts'

/** Enough of a relay to name it. */
export type Task = Pick<Relay, 'id' | 'label' | 'toTitle'>

/** Oldest first, so that an arrival moves no other. */
export function openTasks({ nodes, edges }: Graph): Task[] {
  const titles = new Map(nodes.map(({ id, title }) => [id, title]))
  return edges
    .flatMap(edge => edge.relays)
    .filter(relay => isOpenState(relay.state))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(({ id, label, to }) => ({ id, label, toTitle: titles.get(to) ?? to }))
}
