// What the sending tools tell a model about a message that was stored.

import { z } from 'zod'
import type { Relay } from '../../../lib/contract/relays.ts'
import { RELAY_STATES } from '../../../lib/contract/vocabulary.ts'
import type { Sent } from '../../core/types.ts'

export const Receipt = z.object({ relayId: z.string(), state: z.enum(RELAY_STATES), note: z.string().optional() })
type Receipt = z.infer<typeof Receipt>

export const HELD_NOTE = 'Held until a person allows it in the Session Hive inbox. Do not send it again.'

export const relayReceipt = (relay: Relay): Receipt => ({
  relayId: relay.id,
  state: relay.state,
  note: relay.state === 'held' ? HELD_NOTE : undefined,
})

export const sentReceipt = ({ relay, replied }: Sent): Receipt =>
  replied ? { ...relayReceipt(relay), note: 'Sent as your reply. That task is closed.' } : relayReceipt(relay)

/** A reply is part of its request, so it goes to that relay's sender. */
export const recipientOf = ({ relay, replied }: Sent): string => (replied ? relay.from : relay.to)
