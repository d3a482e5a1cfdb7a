import type { z } from 'zod'
import { clip } from './text.ts'
import { LIMITS } from './vocabulary.ts'

/** A zod error map. Each message continues the name of the value: "limit" + "must be at most 500". */
export function explainFault(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is required' : `must be of type ${issue.expected}`
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`
    case 'too_small':
      if (['string', 'array'].includes(issue.origin)) return 'must not be empty'
      return `must be ${issue.inclusive === false ? 'above' : 'at least'} ${issue.minimum}`
    case 'too_big':
      if (issue.origin === 'array') return `must have at most ${issue.maximum} items`
      return `must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters' : ''}`
    case 'unrecognized_keys':
      return `cannot have ${clip(issue.keys.join(', '), LIMITS.queryChars)}`
    default:
      return undefined
  }
}
