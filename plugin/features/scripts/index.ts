// A script says with `as` who it is, so that a person can tell its tasks from their own. They stay the person's.

import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Feature } from '../../core/transaction.ts'
import { ScriptTable } from './table.ts'

export const scriptNames: Feature = {
  on: {
    'task.created'({ ledger }, { chainId, sender, retryOf }, extras) {
      if (sender !== USER) return
      const name = retryOf ? ledger.table(ScriptTable).get(ledger.relays.need(retryOf).chainId)?.name : extras.as
      if (name && !ledger.table(ScriptTable).get(chainId)) ledger.table(ScriptTable).add({ chainId, name })
    },
  },

  showRelay({ ledger }, { chainId, sender }, relay) {
    const name = sender === USER && ledger.table(ScriptTable).get(chainId)?.name
    if (name) Object.assign(relay, { sender: name, fromTitle: name })
  },

  showChain({ ledger }, { id, sender }, chain) {
    chain.fromTitle = (sender === USER && ledger.table(ScriptTable).get(id)?.name) || chain.fromTitle
  },
}
