import { z } from 'zod'
import { Timestamp } from './common.ts'
import { InboxItem } from './inbox.ts'
import { Cost, Since, UsageList } from './money.ts'
import { Outage, PastOutage } from './outages.ts'
import { Relay } from './relays.ts'
import { LIMITS, RESULTS } from './vocabulary.ts'

export const ReportQuery = z.object({
  since: Since.default('12h'),
  limit: z.coerce.number().int().min(1).max(LIMITS.listPage).default(100).describe('The most entries of each list'),
})
export type ReportQuery = { since?: string | number; limit?: number }

const Count = z.number().int()

/** A task counts once, as the last of its retries and hand-overs. Relays come brief. */
export const Report = z.object({
  since: Timestamp,
  counts: z
    .object({ done: Count, failed: Count, cancelled: Count, open: Count, waiting: Count })
    .describe('Whole, however short the lists are'),
  results: z.partialRecord(z.enum(RESULTS), Count).describe('`counts.done`, by what is known of each task'),
  done: z.array(Relay).describe("Replied since then: the person's own tasks first, then the newest"),
  failed: z.array(Relay),
  cancelled: z.array(Relay),
  open: z.array(Relay).describe('Open now, whenever they were sent'),
  waiting: z.array(InboxItem).describe('What waits for a person now, without results and finished turns'),
  refusedApprovals: z.array(InboxItem).describe('What pools with `approvals: deny` refused since then, newest first'),
  outages: z.array(Outage),
  pastOutages: z.array(PastOutage).describe('Those that ended since then'),
  currency: z.string(),
  ...Cost.shape,
  usage: UsageList.describe('By model'),
  leftOut: z.array(z.string()).optional().describe('In a hive of several hosts, those that did not answer'),
})
export type Report = z.infer<typeof Report>
