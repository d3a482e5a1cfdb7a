import { labelOf } from '../../../../lib/contract/text.ts'
import { isOpenState } from '../../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../../ledger/chains.ts'
import { newId } from '../../../ledger/ids.ts'
import type { Ledger } from '../../../ledger/ledger.ts'
import type { RelayRow } from '../../../ledger/relays.ts'

const UNUSED = { turns: 0, tokens: 0, queuedMs: 0, workingMs: 0, waitingMs: 0, personMs: 0 }

export const addChain = (ledger: Ledger, fields: Partial<ChainRow> = {}): ChainRow =>
  ledger.chains.add({
    ...{ id: newId('c'), label: 'A chain', sender: 'lead', stopped: false, relays: 1, open: 0, failed: 0, hops: 1 },
    ...{ maxHops: 30, maxRelays: 500, maxTokens: 5_000_000, createdAt: Date.now(), endedAt: Date.now() },
    ...UNUSED,
    ...fields,
  })

export function addRelay(
  ledger: Ledger,
  { text = 'A task', reply, state = 'replied', ...fields }: Partial<RelayRow> & { text?: string; reply?: string } = {},
): RelayRow {
  const now = Date.now()
  const relay = ledger.relays.addWithText(
    {
      ...{ id: newId('r'), chainId: 'chain', parentId: null, batchId: 'batch', hop: 1, ordinal: 1, state },
      ...{ sender: 'lead', target: 'worker', label: labelOf(text), mode: 'followup', via: 'api', callId: null },
      ...{ expectReply: true, question: false, late: false, voided: false, voidUntold: false, crossings: [] },
      ...{ waitingFor: null, holdId: null, outcome: null, outcomeMailId: null, waitCallId: null, pausedAt: null },
      ...{ errorCode: null, errorMessage: null, retryOf: null, retriedAs: null, timeline: [] },
      ...{ createdAt: now, endedAt: isOpenState(state) ? null : now, deadlineAt: now },
      ...UNUSED,
      ...fields,
    },
    text,
  )
  if (reply !== undefined) ledger.relays.setText(relay, 'reply', reply)
  return relay
}
