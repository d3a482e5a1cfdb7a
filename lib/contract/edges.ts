// How relays merge into the graph's edges. The server builds a graph with this, and the dashboard keeps it current.

import type { GraphEdge, GraphRelay } from './relays.ts'
import { isOpenState } from './vocabulary.ts'

export const isUnmendedFailure = (relay: GraphRelay): boolean => relay.state === 'failed' && relay.retriedAs === null

/** Live work goes before a failure, which an edge also counts apart. */
const URGENCY: readonly ((relay: GraphRelay) => boolean)[] = [
  relay => relay.state === 'held',
  relay => relay.state === 'waiting' && relay.blocker?.reason === 'person',
  relay => relay.state === 'working' && Boolean(relay.blocker),
  relay => relay.state === 'working',
  relay => relay.state === 'waiting',
  relay => relay.state === 'queued',
  isUnmendedFailure,
  () => true,
]

const rankOf = (relay: GraphRelay): number => URGENCY.findIndex(applies => applies(relay))

export const mostUrgentFirst = (a: GraphRelay, b: GraphRelay): number =>
  rankOf(a) - rankOf(b) || b.createdAt - a.createdAt

export const edgeId = ({ from, to }: { from: string; to: string }): string => `${from}>${to}`

/** A model has no retry: it sends a task anew. A reply to what it sent after a failure is the later word. */
function overtakenFailures(relays: readonly GraphRelay[]): Set<GraphRelay> {
  const threads = Map.groupBy(relays, relay => `${relay.chainId} ${edgeId(relay)}`)
  return new Set(
    [...threads.values()].flatMap(thread => {
      const lastAnswered = thread.reduce(
        (last, { state, createdAt }) => (state === 'replied' ? Math.max(last, createdAt) : last),
        0,
      )
      return thread.filter(({ state, endedAt }) => state === 'failed' && endedAt !== null && endedAt < lastAnswered)
    }),
  )
}

/** Takes at least one relay, oldest first. */
export function edgeOf(from: string, to: string, oldestFirst: readonly GraphRelay[]): GraphEdge {
  const overtaken = overtakenFailures(oldestFirst)
  const relays = oldestFirst
    .toReversed()
    .sort((a, b) => Number(overtaken.has(a)) - Number(overtaken.has(b)) || mostUrgentFirst(a, b))
  return {
    id: edgeId({ from, to }),
    from,
    to,
    count: relays.length,
    open: relays.filter(relay => isOpenState(relay.state)).length,
    failed: relays.filter(isUnmendedFailure).length,
    state: (relays[0] as GraphRelay).state,
    relays,
  }
}

/** One edge for each pair and direction, in the order of their first relays. */
export const edgesOf = (oldestFirst: readonly GraphRelay[]): GraphEdge[] =>
  [...Map.groupBy(oldestFirst, edgeId).values()].map(relays => {
    const { from, to } = relays[0] as GraphRelay
    return edgeOf(from, to, relays)
  })
