import { expect, test } from 'vitest'
import { createFloodGauge, MAX_MESSAGES_A_SECOND, readPageMessage } from './page-message.ts'

test('a well-formed message is read', () => {
  expect(readPageMessage('{"type":"link","address":"a"}')).toEqual({ type: 'link', address: 'a' })
})

test.each(['', 'null', '7', '{"type":"constructor"}', '{"type":"size","content":"9"}', '{"type":"threw","error":{}}'])(
  '%j is no message',
  text => {
    expect(readPageMessage(text)).toBeNull()
  },
)

test('a message every frame is no flood, and a burst is', () => {
  const isFlood = createFloodGauge()
  expect(Array.from({ length: 600 }, (_, frame) => isFlood(frame * 16))).not.toContain(true)
  expect(Array.from({ length: MAX_MESSAGES_A_SECOND + 1 }, () => isFlood(20_000)).at(-1)).toBe(true)
})
