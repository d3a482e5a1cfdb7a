// The operations that stop and redirect relays, and answer for the person.

import { HiveError } from '../../lib/contract/errors.ts'
import type { Relay } from '../../lib/contract/relays.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { Engine } from './engine.ts'
import { answerHold, cancelOwn, retry, retryTargetOf, stopChain } from './rules/control.ts'
import { dropKept, postAnswer, redeliver } from './rules/deliver.ts'
import { cancel } from './rules/outcome.ts'
import { isOpen } from './states.ts'
import type { Relays, Shown } from './types.ts'

type Controls = Omit<Relays, 'send' | 'reply' | 'spawn' | 'purposeOf' | 'launch'>

export function createControls({ ledger, directory, run, view: world }: Engine, shown: Shown): Controls {
  const view = ({ id }: RelayRow): Relay => shown.relay(id)

  function rowOf(id: string): RelayRow {
    const relay = ledger.relays.get(id.trim())
    if (!relay) throw new HiveError('NOT_FOUND', `There is no relay ${id}. Take the id from a list of relays.`)
    return relay
  }

  return {
    cancel(relayId, by) {
      const cancelled = run(move => {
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
            `Relay ${relay.id} has already ended as ${relay.status.state}. There is nothing to cancel.`,
          )
        }
        if (by === USER) cancel(move, relay, by, 'A person cancelled it.')
        else cancelOwn(move, relay)
        return relay
      })
      return view(cancelled)
    },

    cancelAllFrom: sessionId =>
      run(move => {
        const open = ledger.relays.openFrom(sessionId)
        for (const relay of open) if (isOpen(relay)) cancelOwn(move, relay)
        return open
      }).map(view),

    async retry(relayId, { to, text }) {
      const { id: target } = await directory.resolve(to ?? retryTargetOf(world(), rowOf(relayId)))
      return view(run(move => retry(move, rowOf(relayId), { target, text })))
    },

    stopChain(chainId) {
      const { id } = shown.chain(chainId)
      run(move => stopChain(move, id))
      return shown.chain(id)
    },

    answerHold(itemId, answer) {
      run(move => {
        const hold = ledger.inbox.get(itemId)
        if (hold?.kind !== 'hold') throw new HiveError('NOT_FOUND', `There is no hold ${itemId}. Reload the inbox.`)
        answerHold(move, hold, answer)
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

    postAnswer: answer => run(move => postAnswer(move, answer)),
    redeliver: mailId => run(move => redeliver(move, mailId)),
    dropKept: sessionId => run(move => dropKept(move, sessionId)),
  }
}
