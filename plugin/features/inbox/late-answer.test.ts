import { expect, test } from 'vitest'
import { withTask } from '../../core/testing/hive.ts'

test.each([
  ['counts towards the chain that asked', 'call-1', 700],
  ['of another call does not', 'call-2', 0],
])('the turn that a late answer starts %s', async (_name, callId, tokens) => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  const questions = [{ id: 'q', question: 'Which?', options: [], multiSelect: false }]
  const promptId = worker.prompt({ kind: 'question', callId: 'call-1', questions })
  await hive.settle()
  hive.agentKind.tell({ type: 'prompt-closed', id: promptId, answer: null })
  await worker.say('I asked, and went on without an answer')

  worker.hear({ kind: 'late-answer', callId })
  await worker.spend(700)
  expect(hive.ledger.chains.need(hive.relay(id).chainId).tokens).toBe(tokens)
})
