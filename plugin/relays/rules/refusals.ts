// A hook or a broken prompt can end a turn before it has read the mail that began it, and would do so for ever.

import { clip } from '../../../lib/contract/text.ts'
import type { TurnEnding } from '../../host/host.ts'
import { relayOf } from './causes.ts'
import { mailDueTo } from './delivery.ts'
import { fail } from './ending.ts'
import { isOpen } from './states.ts'
import type { Step } from './step.ts'
import { CAUSE_CHARS, type Verdict } from './turn-endings.ts'

/** More than one, as such a turn may have been begun by another message in the host's queue. */
const MAX_REFUSALS = 3

/** Call where a turn ended by itself without reading anything or reaching the model. */
export function noteRefusal(step: Step, sessionId: string, ending: TurnEnding): Verdict {
  const { ledger } = step
  const [mail] = mailDueTo(ledger, sessionId, false)
  if (mail?.state !== 'handed') return { handled: false }
  ledger.mail.update(mail, { refusals: mail.refusals + 1 })
  if (mail.refusals < MAX_REFUSALS) return { handled: true }

  const relay = relayOf(ledger, mail)
  if (relay && isOpen(relay)) {
    const cause = ending.kind === 'failed' ? clip(ending.cause, CAUSE_CHARS) : 'A hook of DSH dropped the message'
    fail(step, relay, 'TARGET_FAILED', `Its turn failed before it read the message: ${cause}`)
    return { handled: true }
  }
  ledger.mail.update(mail, { state: 'kept', refusals: 0 })
  step.emit({ type: 'withdraw', sessionId, messageId: mail.id })
  return { handled: false, keptMailId: mail.id }
}
