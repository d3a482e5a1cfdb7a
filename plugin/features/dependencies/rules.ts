// `after`: a task stays queued until earlier ones have replied, and then reads their replies.

import { HiveError } from '../../../lib/contract/errors.ts'
import { clip } from '../../../lib/contract/text.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Feature } from '../../core/feature.ts'
import { touches } from '../../core/follow-up.ts'
import { fail } from '../../core/rules/outcome.ts'
import { admit } from '../../core/rules/send.ts'
import { isOpen } from '../../core/states.ts'
import type { Snapshot, Transaction } from '../../core/transaction.ts'
import { outcomeTexts } from '../../core/wording.ts'
import type { DependencyRow } from '../../ledger/dependencies.ts'
import { newId } from '../../ledger/ids.ts'
import type { RelayRow } from '../../ledger/relays.ts'

const isMet = ({ status }: RelayRow): boolean => status.state === 'replied' || status.state === 'done'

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
    for (const { relayId } of ledger.dependencies.on(id)) waiting.add(relayId)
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
    ledger.dependencies.add({ id: newId('d'), relayId: relay.id, afterId: last.id, met: isMet(last) })
  }
}

/** Brings one dependency in line with its earlier task, and starts or ends the later one where that decides it. */
function review(tx: Transaction, dependency: DependencyRow): void {
  const { ledger } = tx
  const relay = ledger.relays.need(dependency.relayId)
  if (!isOpen(relay) || !ledger.dependencies.hasUnmet(relay.id)) return
  const last = ledger.relays.lastOfTask(ledger.relays.need(dependency.afterId))
  const met = isMet(last)
  if (last.id !== dependency.afterId || met !== dependency.met) {
    ledger.dependencies.update(dependency, { afterId: last.id, met })
  }
  if (!met && !isOpen(last)) {
    const ending = last.status.state === 'failed' ? 'failed' : 'was cancelled'
    const message = `It did not run, because it comes after ${last.id} ${JSON.stringify(clip(last.label, 60))}, which ${ending}. Retry that task, then this one.`
    fail(tx, relay, 'DEPENDENCY_FAILED', message)
  } else if (!ledger.dependencies.hasUnmet(relay.id)) admit(tx, relay)
}

export const dependencyRules: Feature = {
  gate({ ledger }, work) {
    const relayIds = work.stage === 'admit' ? ledger.dependencies.unmetIds(work.relay.id) : []
    return relayIds.length > 0 ? { blocker: { reason: 'dependency', relayIds } } : null
  },

  onRelay(tx, relay, { after = [] }) {
    const { dependencies, relays } = tx.ledger
    const earlier = relay.retryOf
      ? dependencies.earlierIds(relay.retryOf).map(id => relays.need(id))
      : after.map(id => earlierTask(tx, relay, id))
    if (earlier.length > 0) addDependencies(tx, relay, earlier)
  },

  onWrite(tx, write) {
    const { dependencies, relays } = tx.ledger
    if (dependencies.owns(write) && write.how === 'added' && !write.row.met) review(tx, write.row)
    if (relays.owns(write) && write.how === 'updated' && touches(write, 'endedAt', 'retriedAs')) {
      for (const dependency of dependencies.on(write.row.id)) review(tx, dependency)
    }
  },

  mailNote(snapshot, { id }) {
    const { ledger, features, titleOf } = snapshot
    const outcomes = ledger.dependencies.earlierIds(id).map(earlierId => {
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
    const after = ledger.dependencies.earlierIds(id)
    if (after.length > 0) relay.after = after
  },
}
