// One zod schema checks a tool's arguments and describes them to the model.

import { z } from 'zod'
import { HiveError } from '../../../lib/contract/errors.ts'
import { explainFault } from '../../../lib/contract/faults.ts'
import { FileList } from '../../../lib/contract/files.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'

const HOST_KEYWORDS = new Set([
  'type',
  'oneOf',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'enum',
  'const',
  'description',
  'default',
])

/** JSON Schema within the host's subset. What the subset cannot say, `parseArguments` still checks. */
export function hostSchema(schema: z.ZodType): Record<string, unknown> {
  const { $schema, ...root } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }) {
      for (const keyword of Object.keys(jsonSchema)) if (!HOST_KEYWORDS.has(keyword)) delete jsonSchema[keyword]
      // Zod writes "anything" as an empty schema, where the host takes only a boolean.
      if (typeof jsonSchema.additionalProperties === 'object') jsonSchema.additionalProperties = true
    },
  })
  return root
}

/** Text that is passed on as it is, spaces included. */
export const Text = z.string().regex(/\S/, 'must not be empty')

export const Name = z.string().trim().min(1).max(LIMITS.queryChars)

export const Paths = FileList.optional().describe('Workspace paths to attach')

/** Models fill the optional arguments that they do not need with null or with an empty string. */
function withoutBlanks(schema: z.ZodObject, args: unknown): unknown {
  if (typeof args !== 'object' || Array.isArray(args)) return args
  const isBlank = ([key, value]: [string, unknown]): boolean =>
    value === null ||
    (value === '' && Object.hasOwn(schema.shape, key) && schema.shape[key].safeParse(undefined).success)
  return Object.fromEntries(Object.entries(args ?? {}).filter(entry => !isBlank(entry)))
}

/** Throws `INVALID_ARGUMENT`, naming each wrong argument and those that the tool takes. */
export function parseArguments<Schema extends z.ZodObject>(schema: Schema, args: unknown): z.output<Schema> {
  const parsed = schema.safeParse(withoutBlanks(schema, args ?? {}), { error: explainFault })
  if (parsed.success) return parsed.data
  const faults = parsed.error.issues.map(issue => `${issue.path.join('.') || 'The arguments'} ${issue.message}`)
  const names = Object.keys(schema.shape).join(', ')
  throw new HiveError('INVALID_ARGUMENT', `${faults.join('; ')}. Correct the call; this tool takes ${names}.`)
}
