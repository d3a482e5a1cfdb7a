import { expect, test } from 'vitest'
import { z } from 'zod'
import { hostSchema, Name, parseArguments, Text } from './schema.ts'

const Arguments = z.strictObject({
  to: Name,
  text: Text,
  mode: z.enum(['a', 'b']).default('a'),
  offset: z.number().int().min(0).optional(),
})

test('a schema keeps only the keywords that the host knows', () => {
  expect(hostSchema(Arguments)).toEqual({
    type: 'object',
    properties: {
      to: { type: 'string' },
      text: { type: 'string' },
      mode: { type: 'string', enum: ['a', 'b'], default: 'a' },
      offset: { type: 'integer' },
    },
    required: ['to', 'text'],
    additionalProperties: false,
  })
})

test('names are trimmed, text is not, and blank optional arguments count as left out', () => {
  expect(parseArguments(Arguments, { to: ' Ann ', text: '  indented\r\n', mode: '', offset: null })).toEqual({
    to: 'Ann',
    text: '  indented\r\n',
    mode: 'a',
  })
})

test.each([
  [undefined, 'to is required; text is required'],
  [{ to: null, text: '' }, 'to is required; text must not be empty'],
  [{ to: 'x'.repeat(201), text: 'hi' }, 'to must be at most 200 characters'],
  [{ to: 'Ann', text: 'hi', mode: 'c' }, 'mode must be one of a, b'],
  [{ to: 'Ann', text: 'hi', offset: -1 }, 'offset must be at least 0'],
  [{ to: 'Ann', text: 'hi', constructor: '' }, 'The arguments cannot have constructor'],
  [['Ann', 'hi'], 'The arguments must be of type object'],
])('%j is refused with its cause', (args, cause) => {
  expect(() => parseArguments(Arguments, args)).toThrow(
    `${cause}. Correct the call; this tool takes to, text, mode, offset.`,
  )
})
