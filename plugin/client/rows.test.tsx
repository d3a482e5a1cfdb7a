// Read, not run: the events are those of packages/client/ui-chat/src/client/conversation-nodes/tool.ts in DSH 0.2.2-alpha.3.

import { expect, test } from 'vitest'
import { addToolCards } from './rows.tsx'

test('calls that share an id have a row each, and each result finds its own', () => {
  const rows = []
  const ctx = {
    inject: ([service], apply) => service === 'uiConversation' && apply(ctx),
    get: () => ({ events: { register: row => rows.push(row) } }),
    effect: setUp => setUp(),
    slots: { inject() {} },
  }
  addToolCards(ctx, 'card', { render: () => null })
  const steps = [
    { turn: 1, step: 1 },
    { turn: 1, step: 2 },
    { turn: 2, step: 1 },
  ]
  const idsOf = (type, data) =>
    steps.map(at => rows[0].match({ type, surfaceOp: 'append', data: { ...at, ...data } }).id)
  const calls = idsOf('tool/call', { callId: 'render:0', name: 'render' })
  expect(new Set(calls).size).toBe(3)
  expect(idsOf('tool/result', { message: { source: { callId: 'render:0' } } })).toEqual(calls)
})
