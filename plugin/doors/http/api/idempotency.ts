import { z } from 'zod'

/** The headers of a route that creates something. */
export const Idempotent = z.object({
  'idempotency-key': z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe('A repeat with the same key and body gives what the first call made, also after a restart'),
})
