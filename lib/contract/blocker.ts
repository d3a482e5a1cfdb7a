import { z } from 'zod'
import { Timestamp } from './common.ts'
import { INBOX_KINDS } from './vocabulary.ts'

const Participant = { sessionId: z.string(), sessionTitle: z.string() }

const Run = { command: z.string(), checkId: z.string().optional().describe('The run, once there is one') }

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
    .object({ reason: z.literal('outage'), provider: z.string(), model: z.string().nullish(), since: Timestamp })
    .describe('Its model does not answer'),
  z
    .object({
      reason: z.literal('offline'),
      since: Timestamp.nullable().describe('When it was last heard from'),
      ...Participant,
    })
    .describe('Its target cannot be reached now'),
  z
    .object({ reason: z.literal('setup'), ...Run })
    .describe("`setup` runs in its worker's folder, or is to be tried again"),
  z
    .object({ reason: z.literal('check'), ...Run, base: z.boolean().optional() })
    .describe("A check runs on its worker's claim or, with `base`, on the code that it will start from"),
  z
    .object({ reason: z.literal('reviewer'), relayId: z.string().describe('The review'), ...Participant })
    .describe("A reviewer has its worker's claim"),
  z
    .object({
      reason: z.literal('landing'),
      branch: z.string(),
      checkId: Run.checkId,
      checkedOutAt: z
        .string()
        .optional()
        .describe('The folder that has the branch checked out, which stops all landing'),
    })
    .describe('Its work waits to land on this branch'),
])
export type Blocker = z.infer<typeof Blocker>
