import { expect, it } from 'vitest'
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
