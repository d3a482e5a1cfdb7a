import { z } from 'zod'
import { Timestamp } from './common.ts'
import { INBOX_KINDS } from './vocabulary.ts'

const Participant = { sessionId: z.string(), sessionTitle: z.string() }

/** The one reason why a piece of work is not moving. The server works it out, and everything else only shows it. */
export const Blocker = z.discriminatedUnion('reason', [
  z
    .object({
      reason: z.literal('person'),
      itemId: z.string(),
      kind: z.enum(INBOX_KINDS),
      title: z.string(),
      ...Participant,
    })
    .describe('This inbox item waits for an answer'),
  z.object({ reason: z.literal('busy'), ...Participant }).describe('Its target has other work first'),
  z
    .object({
      reason: z.literal('children'),
      count: z.number().int(),
      relayIds: z.array(z.string()).describe('The first few'),
    })
    .describe('Its target waits for requests that it sent for it'),
  z
    .object({ reason: z.literal('background'), labels: z.array(z.string()) })
    .describe('A job or subagent that was started for it still runs'),
  z
    .object({ reason: z.literal('silent'), itemId: z.string(), since: Timestamp, ...Participant })
    .describe("Its target's turn has shown no sign of life for `stallMs`"),
  z
    .object({ reason: z.literal('dependency'), relayIds: z.array(z.string()) })
    .describe('It comes after tasks that have not replied yet'),
  z
    .object({ reason: z.literal('slot'), pool: z.string().optional() })
    .describe('Its pool, or else `maxRunning`, has no room for more work'),
  z
    .object({ reason: z.literal('outage'), provider: z.string(), since: Timestamp })
    .describe("The model's provider does not answer"),
  z
    .object({
      reason: z.literal('offline'),
      since: Timestamp.nullable().describe('When it was last heard from'),
      ...Participant,
    })
    .describe('Its target cannot be reached now'),
])
export type Blocker = z.infer<typeof Blocker>
