import { z } from 'zod'
import { Timestamp } from './common.ts'

/** A model that does not answer. Work for it waits, and one probe at a time asks whether it is back. */
export const Outage = z.object({
  provider: z.string(),
  model: z.string().nullable().describe('Null for an agent that has not said which it uses'),
  since: Timestamp,
  cause: z.string().describe('The error of the last turn that failed'),
  waiting: z.number().int().describe("Open relays that wait for it, also in a pool's queue"),
  nextProbeAt: Timestamp.nullable().describe('Null while a probe is under way'),
  holdId: z
    .string()
    .nullable()
    .describe('The inbox item that asks what to do, at once for a key or quota, and else after `outageMs`'),
})
export type Outage = z.infer<typeof Outage>

export const PastOutage = Outage.pick({ provider: true, model: true, since: true, cause: true }).extend({
  endedAt: Timestamp,
})
export type PastOutage = z.infer<typeof PastOutage>
