// What the sending tools tell a model about a message that was stored.

import { z } from 'zod'
import type { Relay } from '../../../lib/contract/relays.ts'
import { RELAY_STATES } from '../../../lib/contract/vocabulary.ts'
import type { Sent } from '../../core/types.ts'

export const Receipt = z.object({ relayId: z.string(), state: z.enum(RELAY_STATES), note: z.string().optional() })
type Receipt = z.infer<typeof Receipt>

export const HELD_NOTE = 'Held until a person allows it in the Session Hive inbox. Do not send it again.'

const CLAIM_NOTE = 'Your reply is verified once your turn has ended. You hear of it only if it is not accepted.'

const noteOn = ({ state, verification }: Relay): string | undefined =>
  state === 'held' ? HELD_NOTE : state === 'waiting' && verification?.attempts ? CLAIM_NOTE : undefined

export const relayReceipt = (relay: Relay): Receipt => ({
  relayId: relay.id,
  state: relay.state,
  note: noteOn(relay),
})

export const sentReceipt = ({ relay, replied }: Sent): Receipt =>
  replied
    ? { ...relayReceipt(relay), note: noteOn(relay) ?? 'Sent as your reply. That task is closed.' }
    : relayReceipt(relay)

/** A reply is part of its request, so it goes to that relay's sender. */
export const recipientOf = ({ relay, replied }: Sent): string => (replied ? relay.from : relay.to)
