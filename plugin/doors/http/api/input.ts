import type { IncomingMessage } from 'node:http'
import type { z } from 'zod'
import { type ErrorDetails, HiveError, messageOf } from '../../../../lib/contract/errors.ts'
import { explainFault } from '../../../../lib/contract/faults.ts'
import { oneLine } from '../../../../lib/contract/text.ts'
import { readBody } from '../body.ts'

const FAULTS_SHOWN = 5

/** Room for the longest message with every character escaped, or for many shorter ones. */
export const maxBodyBytes = (maxMessageBytes: number): number => Math.max(2 * 1024 * 1024, 8 * maxMessageBytes)

/** No body counts as `{}`. */
export async function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  const bytes = await readBody(request, maxBytes)
  if (bytes.length === 0) return {}
  // A form on another site can post any type but this one.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new HiveError('INVALID_ARGUMENT', 'The body must be JSON. Send it with "Content-Type: application/json".')
  }
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (cause) {
    const message = `The body is not valid JSON in UTF-8 (${oneLine(messageOf(cause))}). Correct it and send it again.`
    throw new HiveError('INVALID_ARGUMENT', message, { cause })
  }
}

/** Drops the entries that only stand for "not given": `null` in a body, or an empty value in a query. */
export function without(blank: null | '', input: unknown): unknown {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return input
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== blank))
}

/** A form sends values of the right types, so the fault that a person can cause is to give too much. */
function limitPassed(issue: z.core.$ZodIssue | undefined): ErrorDetails | undefined {
  if (issue?.code !== 'too_big' || issue.origin === 'number') return undefined
  return { reason: issue.origin === 'string' ? 'TEXT_TOO_LONG' : 'TOO_MANY_ITEMS', limit: Number(issue.maximum) }
}

/** Throws `INVALID_ARGUMENT`, naming what is wrong and what `part` takes. */
export function check(schema: z.ZodObject, input: unknown, part: string): Record<string, unknown> {
  const parsed = schema.safeParse(input, { error: explainFault })
  if (parsed.success) return parsed.data
  const faults = parsed.error.issues
    .slice(0, FAULTS_SHOWN)
    .map(({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : part} ${message}`)
  throw new HiveError(
    'INVALID_ARGUMENT',
    `${faults.join('; ')}. ${part} takes ${Object.keys(schema.shape).join(', ')}.`,
    { details: limitPassed(parsed.error.issues[0]) },
  )
}
