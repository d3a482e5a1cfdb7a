// Tells features of an event.

import { HiveError } from '../../lib/contract/errors.ts'
import type { EventName, Events } from './events.ts'
import { isStorageFault, raiseFaultHold } from './faults.ts'
import type { Listeners, Transaction } from './transaction.ts'

/**
 * Tells every feature of an event. If a listener throws, only its own writes are undone and a person is told, so that
 * a faulty feature cannot lose a reply.
 */
export function publish<Name extends EventName>(tx: Transaction, name: Name, ...args: Events[Name]): void {
  for (const feature of tx.features) {
    const listener: Listeners[Name] = feature.on?.[name]
    if (!listener) continue
    try {
      tx.ledger.savepoint(() => listener(tx, ...args))
    } catch (fault) {
      const refuses = name === 'task.created' || (name === 'task.replying' && fault instanceof HiveError)
      if (refuses || isStorageFault(fault)) throw fault
      // Use that may have gone uncounted could pass a budget, so its chain waits for a person.
      const pauses = name === 'usage.counted'
      if (pauses) raiseFaultHold(tx, args[0] as Events['usage.counted'][0], fault)
      tx.emit({ type: pauses ? 'log' : 'fault', fault })
    }
  }
}

/** For a feature that changed what it adds to a relay's view. */
export function announceTask(tx: Transaction, relayId: string): void {
  const relay = tx.ledger.relays.need(relayId)
  tx.ledger.relays.announce(relay)
  publish(tx, 'task.changed', relay)
}

/** For a feature that changed what it adds to a chain's view. */
export function announceChain(tx: Transaction, chainId: string): void {
  const chain = tx.ledger.chains.need(chainId)
  tx.ledger.chains.announce(chain)
  publish(tx, 'chain.changed', chain)
}
