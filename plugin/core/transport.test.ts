// The rules are tested on the test transport, so it must behave as the real ones do.

import { test } from 'vitest'
import { TestClock } from './testing/clock.ts'
import { CONFORMANCE } from './testing/conformance.ts'
import { TestTransport } from './testing/transport.ts'

test.each(Object.entries(CONFORMANCE))('the test transport: %s', async (_name, check) => {
  const transport = new TestTransport(new TestClock())
  const facts = []
  transport.on(fact => facts.push(fact))
  await check({
    transport,
    told: id => facts.filter(fact => fact.sessionId === id),
    participant() {
      const member = transport.member('member')
      return {
        id: member.id,
        take: () => member.claim()[0].text,
        finish: text => member.end(text),
        occupy: () => member.hear({ kind: 'person' }),
      }
    },
  })
})
