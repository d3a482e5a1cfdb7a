import { expect, it } from 'vitest'
import { afterVerb } from './search.ts'

it.each([
  [' Stop  Night shift', 'night shift'],
  ['stop', ''],
  ['停止翻译', '翻译'],
  ['top', undefined],
  ['chain', undefined],
  ['stopwatch', undefined],
  ['lead stop', undefined],
])('reads %j as the verb followed by %j', (search, rest) => {
  expect(afterVerb(search, 'stop', '停止')).toBe(rest)
})
