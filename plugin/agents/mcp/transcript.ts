// All that the hive sees of an outside agent: the mail that it took and the calls that it made in its turns.

import type { TranscriptEntry } from '../../../lib/contract/sessions.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { TurnFact } from '../../core/agent-messages.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { AgentMail } from './mail.ts'
import { agentsOf } from './tables.ts'

const MAIL_CHARS = 20_000
const REFUSAL = '{"ok":false,'

export function transcriptOf(ledger: Ledger, id: string): TranscriptEntry[] {
  const stored = agentsOf(ledger).factsAfter<TurnFact>(id, 0)
  const results = new Map(
    stored.flatMap(({ fact, words }) => (fact.type === 'tool-finished' ? [[fact.callId, words]] : [])),
  )
  return stored.flatMap(({ fact, words }): TranscriptEntry[] => {
    const position = { seq: fact.seq, at: fact.at }
    if (fact.type === 'read') {
      const { text, relayId }: AgentMail = JSON.parse(words as string)
      return [{ ...position, kind: 'mail', text: clip(text, MAIL_CHARS), relayId }]
    }
    if (fact.type === 'tool-started') {
      const result = results.get(fact.callId) ?? null
      const tool = { name: fact.name, result, failed: result?.startsWith(REFUSAL) ?? false }
      return [{ ...position, kind: 'tool', text: words ?? '', tool }]
    }
    return fact.type === 'turn-ended' && fact.ending.kind === 'stopped' ? [{ ...position, kind: 'stop', text: '' }] : []
  })
}
