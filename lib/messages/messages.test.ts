import { expect, it } from 'vitest'
import { ERROR_STATUS } from '../contract/errors.ts'
import { RELAY_ERROR_CODES } from '../contract/vocabulary.ts'
import { english } from './index.ts'
import { chinese } from './index.zh.ts'

const flatten = (messages, path = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flatten(value, `${path}${key}.`),
  )

/** The words after `one`, `other`, `yes` or `=0` open a branch, not an argument. */
const argumentsOf = message =>
  Array.from(message.matchAll(/(?<!(?:\b(?:one|other|yes)|=\d+) )\{(\w+)[,}]/g), ([, name]) => name)

it('asks in Chinese for no value that the English does not get', () => {
  const sources = new Map(flatten(english))
  const strays = flatten(chinese).flatMap(([key, message]) =>
    argumentsOf(message)
      .filter(name => !new RegExp(`\\{${name}[,}]`).test(sources.get(key)))
      .map(name => `${key}: ${name}`),
  )
  expect(argumentsOf('{count, plural, other {sessions}} of {name}')).toEqual(['count', 'name'])
  expect(strays).toEqual([])
})

it.each([
  ['English', english, /^[A-Z].* /],
  ['Chinese', chinese, /\p{Script=Han}/u],
])("words every error code in %s, and never with the server's message", (_, { errors }, language) => {
  const unworded = (codes, words) => codes.filter(code => !language.test(words[code] ?? ''))
  expect(unworded(Object.keys(ERROR_STATUS), errors.refused)).toEqual([])
  expect(unworded(RELAY_ERROR_CODES, errors.ended)).toEqual([])
  expect(Object.values(errors.refused).flatMap(argumentsOf)).toEqual([])
})
