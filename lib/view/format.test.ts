import { expect, it } from 'vitest'
import { formatDuration } from './format.ts'

it.each([
  [-5, '0s', '0秒'],
  [59, '59s', '59秒'],
  [60, '1m', '1分钟'],
  [185, '3m 5s', '3分5秒'],
  [725, '12m', '12分钟'],
  [3660, '1h 1m', '1小时1分'],
  [86_400 * 2 + 3600, '2d 1h', '2天1小时'],
])('writes %d seconds as %s', (seconds, english, chinese) => {
  expect([formatDuration(seconds * 1000, 'en'), formatDuration(seconds * 1000, 'zh')]).toEqual([english, chinese])
})
