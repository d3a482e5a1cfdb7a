// The rules are tested on the test kind of agent, so it must behave as the real ones do.

import { test } from 'vitest'
import { AgentRegistry } from '../agent-registry.ts'
import { TestClock } from './clock.ts'
import { CONFORMANCE } from './conformance.ts'
import { TestKind } from './kind.ts'

test.each(Object.entries(CONFORMANCE))('the test kind of agent: %s', async (_name, check) => {
  const kind = new TestKind(new TestClock())
  const agents = new AgentRegistry(kind)
  const facts = []
  agents.on(fact => facts.push(fact))
  await check({
    kind: agents,
    told: id => facts.filter(fact => fact.sessionId === id),
    participant() {
      const member = kind.member('member')
      return {
        id: member.id,
        take: () => member.claim()[0].text,
        finish: text => member.end(text),
        occupy: () => member.hear({ kind: 'person' }),
      }
    },
  })
})
