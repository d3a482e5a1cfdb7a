// Counts what an agent uses, from running totals that come at different times and from different sources.

import { z } from 'zod'

const FIELDS = ['input', 'cachedInput', 'cacheWrite', 'output'] as const

/** `input` leaves out what was read from or written to the cache. */
export type Tokens = Record<(typeof FIELDS)[number], number>

const tokensBy = (countOf: (field: keyof Tokens) => number): Tokens =>
  Object.fromEntries(FIELDS.map(field => [field, countOf(field)])) as Tokens

export const NO_TOKENS: Tokens = tokensBy(() => 0)

export const sumOf = (all: Tokens[]): Tokens => tokensBy(field => all.reduce((sum, each) => sum + each[field], 0))

/** How far `total` is above `part`, and zero where it is not. */
export const beyond = (total: Tokens, part: Tokens): Tokens =>
  tokensBy(field => Math.max(0, total[field] - part[field]))

export const isNothing = (tokens: Tokens): boolean => FIELDS.every(field => tokens[field] === 0)

const count = z.number().int().nonnegative().catch(0)
const Response = z.object({
  usage: z.object({ inputTokens: count, outputTokens: count, cachedReadTokens: count, cachedWriteTokens: count }),
})

/** What the response to a prompt says that it used. The protocol does not require this. */
export function usedByPrompt(response: unknown): Tokens {
  const usage = Response.safeParse(response).data?.usage
  if (!usage) return NO_TOKENS
  const { inputTokens: input, outputTokens: output, cachedReadTokens, cachedWriteTokens } = usage
  return { input, output, cachedInput: cachedReadTokens, cacheWrite: cachedWriteTokens }
}
