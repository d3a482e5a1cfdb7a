import type { Relay } from './relays.ts'

type Standing = Pick<Relay, 'state' | 'waitingFor' | 'retriedAs'>

export const isUnmendedFailure = (relay: Standing): boolean => relay.state === 'failed' && relay.retriedAs === null

/** Live work goes before a failure, which edges and chains also count apart. */
const URGENCY: readonly ((relay: Standing) => boolean)[] = [
  relay => relay.state === 'held',
  relay => relay.state === 'waiting' && relay.waitingFor === 'person',
  relay => relay.state === 'working',
  relay => relay.state === 'waiting',
  relay => relay.state === 'queued',
  isUnmendedFailure,
  () => true,
]

const rankOf = (relay: Standing): number => URGENCY.findIndex(applies => applies(relay))

/** Sorts the relays that most need a look first. */
export const byUrgency = (a: Standing, b: Standing): number => rankOf(a) - rankOf(b)
