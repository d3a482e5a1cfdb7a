import { labelOf } from '../../../../lib/contract/text.ts'
import { isOpenState } from '../../../../lib/contract/vocabulary.ts'
import { AgentRegistry } from '../../../core/agent-registry.ts'
import { TestKind } from '../../../core/testing/kind.ts'
import type { ChainRow } from '../../../ledger/chains.ts'
import { newId } from '../../../ledger/ids.ts'
import type { Ledger } from '../../../ledger/ledger.ts'

const UNUSED = { turns: 0, tokens: 0, queuedMs: 0, workingMs: 0, waitingMs: 0, personMs: 0 }

export const addChain = (ledger: Ledger, fields: Partial<ChainRow> = {}): ChainRow =>
  ledger.chains.add({
    ...{ id: newId('c'), label: 'A chain', sender: 'lead', stopped: false, relays: 1, open: 0, failed: 0, hops: 1 },
    ...{ maxHops: 30, maxRelays: 500, maxTokens: 5_000_000, createdAt: Date.now(), endedAt: Date.now() },
    ...UNUSED,
    ...fields,
  })

export function addRelay(
  ledger,
  { text = 'A task', reply, state = 'replied', errorCode, errorMessage, ...fields } = {},
) {
  const now = Date.now()
  const details =
    { held: { holdId: 'hold' }, waiting: { for: 'relays' } }[state] ??
    (errorCode && { code: errorCode, message: errorMessage })
  const chainId = fields.chainId ?? 'chain'
  if (isOpenState(state) && !ledger.chains.get(chainId)) addChain(ledger, { id: chainId })
  const relay = ledger.relays.addWithText(
    {
      ...{ id: newId('r'), chainId: 'chain', parentId: null, batchId: 'batch', hop: 1, ordinal: 1 },
      ...{ sender: 'lead', target: 'worker', label: labelOf(text), kind: 'request', mode: 'followup', via: 'api' },
      ...{
        status: { state, ...details },
        delivery: { kind: 'nothing' },
        validity: 'valid',
        late: false,
        steers: null,
        crossings: [],
      },
      ...{ callId: null, retryOf: null, retriedAs: null, timeline: [] },
      ...{ createdAt: now, endedAt: isOpenState(state) ? null : now, deadline: { kind: 'running', at: now } },
      ...UNUSED,
      ...fields,
    },
    text,
  )
  if (reply !== undefined) ledger.relays.setText(relay, 'reply', reply)
  return relay
}

/** A view of rows that a test wrote itself, with no engine behind them. */
export const viewOn = (ledger, { titleOf }, config = {}) => ({
  ledger,
  config: { prices: {}, ...config },
  titleOf,
  silenceOf: () => null,
  retryTargetOf: relay => relay.target,
  features: [],
  agents: new AgentRegistry(new TestKind()),
})
