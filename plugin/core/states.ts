// A relay's states, the changes between them, and the time that it spends in each.

import { assertNever } from '../../lib/contract/assert-never.ts'
import type { Phase } from '../../lib/contract/relays.ts'
import { OPEN_STATES, type RelayState } from '../../lib/contract/vocabulary.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { RelayRow, Status } from '../ledger/relays.ts'
import { withPhase } from './timeline.ts'
import type { Transaction } from './transaction.ts'

type Transition = { from: readonly RelayState[]; to: RelayState; when: string }

/** Every change that a relay's state can make. `moveTo` refuses any other, and the manual prints this table. */
export const TRANSITIONS: readonly Transition[] = [
  {
    from: ['queued', 'held'],
    to: 'held',
    when: 'A guard asks a person, or a person stops the turn that would read it',
  },
  { from: ['held', 'queued'], to: 'queued', when: 'The person allows it, or a steer goes into the mail of its task' },
  { from: ['queued', 'held'], to: 'working', when: 'Its target reads it, and it is a request' },
  { from: ['queued', 'held'], to: 'done', when: 'Its target reads it, and it is a notice' },
  {
    from: ['working', 'waiting'],
    to: 'waiting',
    when: 'It waits for a person, its children, background work, a turn or a verdict',
  },
  { from: ['waiting'], to: 'working', when: 'A turn works for it again' },
  {
    from: ['working', 'waiting'],
    to: 'replied',
    when: 'Its target replies, by tool or with its final text, and any verifiers accept',
  },
  {
    from: OPEN_STATES,
    to: 'failed',
    when: 'Its target fails, gives up or runs out of attempts, a person denies it, or its deadline passes',
  },
  { from: OPEN_STATES, to: 'cancelled', when: 'It is cancelled or handed over, or a relay above it becomes void' },
]

const TIME_COLUMN = { queued: 'queuedMs', working: 'workingMs', waiting: 'waitingMs', person: 'personMs' } as const

export const isOpen = (relay: RelayRow): boolean => relay.endedAt === null

/** Questions are requests too. */
export const isRequest = (relay: RelayRow | undefined): boolean => relay !== undefined && relay.kind !== 'notice'

export const isOpenRequest = (relay: RelayRow | undefined): relay is RelayRow & { endedAt: null } =>
  relay?.endedAt === null && isRequest(relay)

export const hasBeenRead = ({ status }: RelayRow): boolean => status.state === 'working' || status.state === 'waiting'

export const isVoid = (relay: RelayRow | undefined): boolean => relay !== undefined && relay.validity !== 'valid'

/** The relay with this id, for an id that may be null. */
export const relayAt = (ledger: Ledger, id: string | null | undefined): RelayRow | undefined =>
  id ? ledger.relays.need(id) : undefined

function phaseOf(status: Status): Phase | null {
  switch (status.state) {
    case 'held':
      return 'person'
    case 'queued':
    case 'working':
      return status.state
    case 'waiting':
      if (status.for === 'turn') return 'queued'
      return status.for === 'person' || status.holdId ? 'person' : 'waiting'
    case 'replied':
    case 'done':
    case 'failed':
    case 'cancelled':
      return null
    default:
      return assertNever(status)
  }
}

/** The only place where a relay's state changes. */
export function moveTo(
  { ledger, now }: Transaction,
  relay: RelayRow,
  status: Status,
  fields: Partial<RelayRow> = {},
): void {
  if (JSON.stringify(status) === JSON.stringify(relay.status)) return
  const { state } = relay.status
  if (!TRANSITIONS.some(({ from, to }) => to === status.state && from.includes(state))) {
    throw new Error(`Relay ${relay.id} is ${state} and cannot become ${status.state}`)
  }
  const change: Partial<RelayRow> = { status, ...fields }
  const phase = phaseOf(status)
  const last = relay.timeline.at(-1)
  if (last?.phase !== phase) {
    if (phase) change.timeline = withPhase(relay.timeline, { phase, since: now })
    if (last && now > last.since) {
      const column = TIME_COLUMN[last.phase]
      const chain = ledger.chains.need(relay.chainId)
      change[column] = relay[column] + now - last.since
      ledger.chains.update(chain, { [column]: chain[column] + now - last.since })
    }
  }
  if (!phase) change.endedAt = now
  ledger.relays.update(relay, change)
}
