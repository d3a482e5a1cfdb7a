import { z } from 'zod'
import { InboxItem } from './inbox.ts'
import { Chain, Relay } from './relays.ts'
import { Session } from './sessions.ts'

/** One change, carrying the new value. Relays come brief. After `resync`, fetch everything again. */
export const HiveEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('session'), session: Session }),
  z.object({ type: z.literal('session-removed'), sessionId: z.string() }),
  z.object({ type: z.literal('transcript'), sessionId: z.string() }),
  z.object({ type: z.literal('relay'), relay: Relay }),
  z.object({ type: z.literal('chain'), chain: Chain }),
  z.object({ type: z.literal('inbox'), item: InboxItem }),
  z
    .object({ type: z.literal('check'), checkId: z.string(), relayIds: z.array(z.string()) })
    .describe('A run of `setup` or a check began, printed more, or ended'),
  z.object({ type: z.literal('grants') }),
  z.object({ type: z.literal('pools') }),
  z.object({ type: z.literal('plans') }),
  z.object({ type: z.literal('resync') }),
])
export type HiveEvent = z.infer<typeof HiveEvent>
