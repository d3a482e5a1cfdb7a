// The operations that start, stop and redirect relays from outside a turn.

import { createHash } from 'node:crypto'
import { HiveError } from '../../lib/contract/errors.ts'
import type { Relay, SendRelays } from '../../lib/contract/relays.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { Engine, EngineNeeds } from './engine.ts'
import { answerHold } from './rules/decisions.ts'
import { cancel, stopChain } from './rules/ending.ts'
import { launch, retry, type Task } from './rules/launching.ts'
import { cancelOwn } from './rules/own-cancel.ts'
import { isOpen } from './rules/states.ts'
import type { RelayHistory, Relays } from './types.ts'

type Needs = EngineNeeds & { history: RelayHistory }
type Controls = Pick<
  Relays,
  'launch' | 'cancel' | 'cancelAllFrom' | 'retry' | 'stopChain' | 'answerHold' | 'grants' | 'revokeGrant'
>

function textsOf({ to, text, texts }: SendRelays): string[] {
  if (text !== undefined && texts === undefined) return to.map(() => text)
  if (text === undefined && texts?.length === to.length) return texts
  throw new HiveError('INVALID_ARGUMENT', 'Give either "text", or "texts" with one entry for each of "to".')
}

export function createControls({ ledger, sessions, history }: Needs, { run }: Engine): Controls {
  const view = ({ id }: Pick<RelayRow, 'id'>): Relay => history.relay(id)

  function rowOf(id: string): RelayRow {
    const relay = ledger.relays.get(id.trim())
    if (!relay) throw new HiveError('NOT_FOUND', `There is no relay ${id}. Take the id from a list of relays.`)
    return relay
  }

  function launchedWith(key: string | undefined, fingerprint: string): Relay[] | undefined {
    const earlier = key === undefined ? undefined : ledger.launches.get(key)
    if (earlier && earlier.fingerprint !== fingerprint) {
      throw new HiveError(
        'IDEMPOTENCY_CONFLICT',
        'This idempotency key was used for another task or other targets. Use a new key.',
      )
    }
    return earlier?.relayIds.map(id => view({ id }))
  }

  return {
    async launch(request, idempotencyKey) {
      const { to, mode = 'followup', expectReply = true } = request
      const texts = textsOf(request)
      const body = JSON.stringify([to, request.text ?? texts, mode, expectReply])
      const fingerprint = createHash('sha256').update(body).digest('hex')
      const earlier = launchedWith(idempotencyKey, fingerprint)
      if (earlier) return earlier

      const tasks: Task[] = []
      for (const [index, name] of to.entries()) {
        const task = { target: (await sessions.resolve(name)).id, text: texts[index] as string }
        if (!tasks.some(({ target, text }) => target === task.target && text === task.text)) tasks.push(task)
      }
      // The same request may have come in again while the names were looked up.
      return (
        launchedWith(idempotencyKey, fingerprint) ??
        run(step => {
          const relays = launch(step, tasks, { mode, expectReply })
          const made = { chainId: (relays[0] as RelayRow).chainId, relayIds: relays.map(relay => relay.id) }
          if (idempotencyKey !== undefined) ledger.launches.add({ idempotencyKey, fingerprint, ...made })
          return relays
        }).map(view)
      )
    },

    cancel(relayId, by) {
      const cancelled = run(step => {
        const relay = rowOf(relayId)
        if (by !== USER && by !== relay.sender) {
          throw new HiveError(
            'FORBIDDEN',
            `You did not send relay ${relay.id}. list_relays shows the ones that you did.`,
          )
        }
        if (!isOpen(relay)) {
          throw new HiveError(
            'ALREADY_ENDED',
            `Relay ${relay.id} has already ended as ${relay.state}. There is nothing to cancel.`,
          )
        }
        if (by === USER) cancel(step, relay, by, 'A person cancelled it.')
        else cancelOwn(step, relay)
        return relay
      })
      return view(cancelled)
    },

    cancelAllFrom: sessionId =>
      run(step => {
        const open = ledger.relays.openFrom(sessionId)
        for (const relay of open) if (isOpen(relay)) cancelOwn(step, relay)
        return open
      }).map(view),

    async retry(relayId, { to, text }) {
      const { id: target } = await sessions.resolve(to ?? rowOf(relayId).target)
      return view(run(step => retry(step, rowOf(relayId), { target, text })))
    },

    stopChain(chainId) {
      const { id } = history.chain(chainId)
      run(step => stopChain(step, id))
      return history.chain(id)
    },

    answerHold(itemId, answer) {
      run(step => {
        const hold = ledger.inbox.get(itemId)
        if (hold?.kind !== 'hold') throw new HiveError('NOT_FOUND', `There is no hold ${itemId}. Reload the inbox.`)
        answerHold(step, hold, answer)
      })
    },

    grants: () =>
      ledger.grants.all().map(({ id, kind, source, destination, createdAt }) => ({
        id,
        kind,
        from: source,
        to: destination,
        createdAt,
      })),

    revokeGrant(id) {
      const grant = ledger.grants.get(id)
      if (!grant) throw new HiveError('NOT_FOUND', `There is no grant ${id}. It may have been revoked already.`)
      ledger.grants.remove(grant)
    },
  }
}
