// A hold is the inbox item by which the gate asks a person whether work may go on.

import type { ItemRow, NewHold } from '../ledger/inbox.ts'
import type { Transaction } from './transaction.ts'

export type Hold = ItemRow<'hold'>

/** Gives the id of the open hold with this key, and raises it if there is none. */
export function raiseHold({ ledger, now }: Transaction, hold: NewHold): string {
  return (ledger.inbox.askByKey(hold.key) ?? ledger.inbox.raise({ ...hold, kind: 'hold', createdAt: now })).id
}
