import { z } from 'zod'
import { Timestamp } from './common.ts'
import { USAGE_GROUPS } from './vocabulary.ts'

const Rate = z.number('Use a number, such as 0.28, with no currency sign').nonnegative('Use 0 or more')

/** What a million tokens cost. Input that is read from or written to the cache costs as much as other input, unless given. */
export const Price = z.strictObject({
  input: Rate,
  cachedInput: Rate.optional(),
  cacheWrite: Rate.optional(),
  output: Rate,
})
export type Price = z.infer<typeof Price>

export const PriceUsed = z.object({
  source: z.enum(['config', 'shipped']),
  provider: z.string().optional().describe('For a shipped price, whose it is'),
  ...Price.required().shape,
})
export type PriceUsed = z.infer<typeof PriceUsed>

export const Budget = z.number().positive()

/** The last three are there only where `cost` is null. */
export const Cost = z.object({
  cost: z.number().nullable().describe('In `currency`. Null where any part of it is unpriced or unknown'),
  atLeast: z.number().optional().describe('The part that could be priced'),
  unpriced: z.array(z.string()).optional().describe('The models that have no price'),
  unknown: z.boolean().optional().describe('True where some use was never reported, as that of an outside agent'),
})
export type Cost = z.infer<typeof Cost>

export const Spending = z.object({
  inputTokens: z.number().int().describe('Without the cached input'),
  cachedInputTokens: z.number().int(),
  outputTokens: z.number().int(),
  ...Cost.shape,
})
export type Spending = z.infer<typeof Spending>

export const Since = z
  .string()
  .describe('A span such as `12h` or `7d`, a date such as `2026-03-01`, or milliseconds since the Unix epoch')

export const UsageQuery = z.object({
  since: Since.optional(),
  by: z.string().trim().toLowerCase().pipe(z.enum(USAGE_GROUPS)).optional().describe('`model` unless given'),
})
export type UsageQuery = { since?: string | number; by?: (typeof USAGE_GROUPS)[number] }

export const UsageItem = z.object({
  key: z
    .string()
    .describe(
      "A model, a session's or chain's id, a plan's or pool's name (empty for none), or a date in the host's time zone",
    ),
  title: z.string(),
  ...Spending.shape,
  prices: z.array(PriceUsed).optional().describe('For a model, each price that was used, for a million tokens'),
})
export type UsageItem = z.infer<typeof UsageItem>

export const UsageList = z.object({
  items: z.array(UsageItem).describe('Days in order, and anything else with the dearest first'),
  total: Spending,
  currency: z.string(),
  since: Timestamp,
})
export type UsageList = z.infer<typeof UsageList>

export const Budgets = z.object({
  currency: z.string(),
  prices: z.record(z.string(), Price),
  maxChainCost: z.number().nullable(),
  today: z.object({
    day: z.string().describe("The date in the host's time zone"),
    ...Cost.shape,
    budget: z.number().nullable().describe('`maxDailyCost`, or more once a person has let work continue'),
  }),
})
export type Budgets = z.infer<typeof Budgets>
