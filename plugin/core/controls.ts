// The operations that stop and redirect relays, and answer for the person.

import { HiveError } from '../../lib/contract/errors.ts'
import type { Relay } from '../../lib/contract/relays.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { Engine } from './engine.ts'
import { answerHold, cancelOwn, retry, stopChain } from './rules/control.ts'
import { dropKept, postAnswer, redeliver } from './rules/deliver.ts'
import { cancel } from './rules/outcome.ts'
import { isOpen } from './states.ts'
import type { Relays, Shown } from './types.ts'

type Controls = Omit<Relays, 'send' | 'reply' | 'spawn' | 'purposeOf' | 'launch'>

export function createControls({ ledger, directory, run, snapshot: world }: Engine, shown: Shown): Controls {
  const show = ({ id }: RelayRow): Relay => shown.relay(id)

  function rowOf(id: string): RelayRow {
    const relay = ledger.relays.get(id.trim())
    if (!relay) throw new HiveError('NOT_FOUND', `There is no relay ${id}. Take the id from a list of relays.`)
    return relay
  }

  return {
    cancel(relayId, by) {
      const cancelled = run(tx => {
        const relay = rowOf(relayId)
        if (by !== USER && (by !== relay.sender || relay.via === 'review')) {
          throw new HiveError(
            'FORBIDDEN',
            `You did not send relay ${relay.id}. list_relays shows the ones that you did.`,
          )
        }
        if (!isOpen(relay)) {
          throw new HiveError(
            'ALREADY_ENDED',
            `Relay ${relay.id} has already ended as ${relay.status.state}. There is nothing to cancel.`,
          )
        }
        if (by === USER) cancel(tx, relay, by, 'A person cancelled it.')
        else cancelOwn(tx, relay)
        return relay
      })
      return show(cancelled)
    },

    cancelAllFrom: sessionId =>
      run(tx => {
        const open = ledger.relays.openFrom(sessionId).filter(({ via }) => via !== 'review')
        for (const relay of open) if (isOpen(relay)) cancelOwn(tx, relay)
        return open
      }).map(show),

    async retry(relayId, { to, text }) {
      const { id: target } = await directory.resolve(to ?? world().retryTargetOf(rowOf(relayId)))
      return show(run(tx => retry(tx, rowOf(relayId), { target, text })))
    },

    stopChain(chainId) {
      const { id } = shown.chain(chainId)
      run(tx => stopChain(tx, id))
      return shown.chain(id)
    },

    answerHold(itemId, answer) {
      run(tx => {
        const hold = ledger.inbox.get(itemId)
        if (hold?.kind !== 'hold') throw new HiveError('NOT_FOUND', `There is no hold ${itemId}. Reload the inbox.`)
        answerHold(tx, hold, answer)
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

    postAnswer: answer => run(tx => postAnswer(tx, answer)),
    redeliver: mailId => run(tx => redeliver(tx, mailId)),
    dropKept: sessionId => run(tx => dropKept(tx, sessionId)),
  }
}
