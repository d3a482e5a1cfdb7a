// `after`: a task stays queued until earlier ones have replied, and then reads their replies.

import { HiveError } from '../../../lib/contract/errors.ts'
import { clip } from '../../../lib/contract/text.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { announceTask, type Feature, fail, isOpen, type Snapshot, type Transaction } from '../../core/public.ts'
import { outcomeTexts } from '../../core/wording.ts'
import { newId } from '../../ledger/ids.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { DependencyRow } from './queries.ts'
import { DependencyTable } from './queries.ts'

/** Woken once all that a relay comes after has replied. */
const earlierTasksKey = (relayId: string): string => `after:${relayId}`

const isMet = ({ status }: RelayRow): boolean => status.state === 'replied' || status.state === 'done'

const isLost = (relay: RelayRow): boolean => !isOpen(relay) && !isMet(relay)

/** A reply is for its sender's eyes, so a session can pass on only those that it asked for. */
function earlierTask({ ledger }: Snapshot, { sender }: RelayRow, id: string): RelayRow {
  const earlier = ledger.relays.get(id.trim())
  if (!earlier) {
    throw new HiveError(
      'NOT_FOUND',
      `"after" names ${JSON.stringify(clip(id, 100))}, and there is no such relay. Take the id from a list of relays.`,
    )
  }
  if (sender !== USER && earlier.sender !== sender) {
    throw new HiveError(
      'FORBIDDEN',
      `"after" names relay ${earlier.id}, which you did not send. list_relays shows the ones that you did.`,
    )
  }
  return earlier
}

/** The relays that cannot end before this one has: those above it, those after these, and so on. */
function waitingFor({ ledger }: Snapshot, relay: RelayRow): Set<string> {
  const waiting = new Set([relay.id])
  for (const id of waiting) {
    const { parentId, kind } = ledger.relays.need(id)
    if (parentId && kind !== 'notice' && isOpen(ledger.relays.need(parentId))) waiting.add(parentId)
    for (const { relayId } of ledger.table(DependencyTable).on(id)) waiting.add(relayId)
  }
  return waiting
}

function addDependencies(tx: Transaction, relay: RelayRow, earlier: RelayRow[]): void {
  const { ledger } = tx
  const waiting = waitingFor(tx, relay)
  for (const last of new Set(earlier.map(each => ledger.relays.lastOfTask(each)))) {
    if (isOpen(last) && waiting.has(last.id)) {
      throw new HiveError(
        'WAIT_CYCLE',
        `Relay ${last.id} cannot end before this task has, so they would wait for each other for ever. Leave it out of "after".`,
      )
    }
    ledger.table(DependencyTable).add({ id: newId('d'), relayId: relay.id, afterId: last.id, met: isMet(last) })
  }
  for (const dependency of ledger.table(DependencyTable).unmet(relay.id)) review(tx, dependency)
}

/** Brings one dependency in line with its earlier task, and starts or ends the later one where that decides it. */
function review(tx: Transaction, dependency: DependencyRow): void {
  const { ledger } = tx
  const relay = ledger.relays.need(dependency.relayId)
  if (relay.retriedAs || !ledger.table(DependencyTable).hasUnmet(relay.id)) return
  const last = ledger.relays.lastOfTask(ledger.relays.need(dependency.afterId))
  const met = isMet(last)
  if (last.id !== dependency.afterId || met !== dependency.met) {
    ledger.table(DependencyTable).update(dependency, { afterId: last.id, met })
  }
  // Whether an ended task can be retried depends on the earlier one.
  if (!isOpen(relay)) announceTask(tx, relay.id)
  else if (isLost(last)) {
    const ending = last.status.state === 'failed' ? 'failed' : 'was cancelled'
    const message = `It did not run, because it comes after ${last.id} ${JSON.stringify(clip(last.label, 60))}, which ${ending}. Retry that task, then this one.`
    fail(tx, relay, 'DEPENDENCY_FAILED', message)
  } else if (!ledger.table(DependencyTable).hasUnmet(relay.id))
    tx.emit({ type: 'wake', key: earlierTasksKey(relay.id) })
}

function reviewDependents(tx: Transaction, { id }: RelayRow): void {
  for (const dependency of tx.ledger.table(DependencyTable).on(id)) review(tx, dependency)
}

export const dependencyRules: Feature = {
  gate({ ledger }, work) {
    if (work.stage !== 'admit') return null
    const relayIds = ledger
      .table(DependencyTable)
      .unmet(work.relay.id)
      .map(({ afterId }) => afterId)
    if (relayIds.length === 0) return null
    return { blocker: { reason: 'dependency', relayIds }, wakeOn: earlierTasksKey(work.relay.id) }
  },

  on: {
    'task.created'(tx, relay, { after = [] }) {
      const earlier = relay.retryOf
        ? tx.ledger
            .table(DependencyTable)
            .earlierIds(relay.retryOf)
            .map(id => tx.ledger.relays.need(id))
        : after.map(id => earlierTask(tx, relay, id))
      if (earlier.length > 0) addDependencies(tx, relay, earlier)
    },
    'task.ended': reviewDependents,
    'task.retried': reviewDependents,
  },

  mailNote(snapshot, { id }) {
    const { ledger, features, titleOf } = snapshot
    const outcomes = ledger
      .table(DependencyTable)
      .earlierIds(id)
      .map(earlierId => {
        const relay = ledger.relays.need(earlierId)
        const notes = features.flatMap(feature => feature.outcomeNote?.(snapshot, relay) ?? [])
        return { relay, reply: ledger.relays.texts(relay).reply, notes }
      })
    if (outcomes.length === 0) return undefined
    const heading =
      '[Session Hive] This comes after the tasks below. Their replies come from other sessions, not from the person.'
    return [heading, ...outcomeTexts(outcomes, titleOf)].join('\n\n')
  },

  showRelay({ ledger }, { id }, relay) {
    const after = ledger.table(DependencyTable).earlierIds(id)
    if (after.length > 0) relay.after = after
    const lastOf = (earlierId: string): RelayRow => ledger.relays.lastOfTask(ledger.relays.need(earlierId))
    if (relay.retryTo && after.map(lastOf).some(isLost)) delete relay.retryTo
  },
}
