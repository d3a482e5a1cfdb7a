import { z } from 'zod'
import { LIMITS, RESULTS } from './vocabulary.ts'

export const Timestamp = z.number().int().describe('Milliseconds since the Unix epoch')

export const SessionRef = z.object({ id: z.string(), title: z.string() })
export type SessionRef = z.infer<typeof SessionRef>

const Faults = z
  .array(z.object({ path: z.array(z.union([z.string(), z.number()])), message: z.string() }))
  .describe('For a refused plan, where in the body each fault lies')

const Details = z
  .looseObject({ reason: z.string() })
  .describe('Where the code has several causes: which it is, and the values that the message names')

export const ErrorBody = z.object({
  error: z.object({ code: z.string(), message: z.string(), faults: Faults.optional(), details: Details.optional() }),
})
export type ErrorBody = z.infer<typeof ErrorBody>

export const PageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(LIMITS.listPage).default(100),
  cursor: z.string().optional().describe('The `nextCursor` of the page before'),
})
export type Paging = z.infer<typeof PageQuery>

export const SearchText = z.string().trim().max(LIMITS.queryChars).optional().describe('Plain text, with no operators')

export type List<Item> = { items: Item[]; nextCursor: string | null }

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<List<z.output<Item>>> =>
  z.object({ items: z.array(item), nextCursor: z.string().nullable() }) as z.ZodType<List<z.output<Item>>>

/** For a list that lacks the whole relay. */
export const TaskResult = z.enum(RESULTS).optional().describe('Once it has replied, what is known of its work')
