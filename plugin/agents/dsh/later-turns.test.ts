// Read, not run: each test gives the adapter the shapes in the source of DSH 0.2.2-alpha.3, from the file that it names.

import { expect, test, vi } from 'vitest'
import { createHost } from './index.ts'
import { Runtime } from './runtime.ts'
import { adapterOn, agentOf, contextWith, logOf, said } from './testing/shapes.ts'

const tell = (ctx, agent, ...rows) => {
  for (const event of logOf(...rows)) ctx.emit('session/event', agent.session, event)
}

// packages/llm/llm/src/error.ts, and the account's model adapter
test.each([
  ['ACCOUNT_QUOTA', true],
  ['ACCOUNT_SIGN_IN_REQUIRED', true],
  ['ACCOUNT_TOKEN_INVALID', true],
  ['CONTEXT_WINDOW_EXCEEDED', false],
])('a turn that fails with %s needs a person: %s', (code, quota) => {
  const agent = agentOf('a')
  const { ctx, told } = adapterOn({}, [agent])
  const reason = { kind: 'error', error: { code, message: 'No' } }
  tell(ctx, agent, ['turn/start', { turn: 1 }], ['turn/end', { turn: 1, reason }])
  expect(told.at(-1).ending).toEqual({ kind: 'failed', cause: 'No', quota })
})

test.each(['TRANSPORT', 'STREAM_CLOSED'])(
  "a turn that fails with %s is in an outage, whatever the error's words",
  code => {
    const agent = agentOf('a')
    const { ctx, told } = adapterOn({}, [agent])
    const reason = { kind: 'error', error: { code, message: 'Failed' } }
    tell(ctx, agent, ['turn/start', { turn: 1 }], ['turn/end', { turn: 1, reason }])
    expect(told.at(-1).ending).toEqual({ kind: 'failed', cause: 'Failed', quota: false, outage: true })
  },
)

// packages/interaction/user-questions/src/index.ts
test('a late answer names the call that asked', () => {
  const agent = agentOf('a')
  const { ctx, told } = adapterOn({}, [agent])
  const answer = said('{}', { kind: 'user-question-reply', callId: 'c', outcome: 'answered' })
  tell(ctx, agent, ['turn/start', { turn: 2 }], answer)
  expect(told.at(-1).input).toEqual({ kind: 'late-answer', callId: 'c' })
})

// packages/core/tools/src/index.ts
test('a tool whose name DSH refuses is skipped, and the refusal is reported', () => {
  const refusal = new Error('tool "reply" is already registered')
  const tools = { get() {}, register: vi.fn().mockThrowOnce(refusal) }
  const report = vi.fn()
  const host = createHost(new Runtime(contextWith({ tools }), report))
  expect(['reply', 'render'].map(name => host.registerTool({ name }))).toEqual([false, true])
  expect(report.mock.calls).toEqual([[refusal]])
})

// `installAccountTaskCancellation`, in the account's plugin
test('signing out pauses the queue, and is not taken for a stop', () => {
  const agent = agentOf('a')
  const { ctx, told } = adapterOn({}, [agent])
  const reason = { kind: 'aborted', reason: { kind: 'hook', reason: 'deepseek-account/signed-out' } }
  tell(ctx, agent, ['turn/start', { turn: 1 }], ['turn/end', { turn: 1, reason }])
  expect(told.at(-1).ending).toMatchObject({ kind: 'failed', quota: true })
})

// packages/client/ui-chat/src/client/conversation-nodes/tool.ts
test('an approval of a call made from code shows its arguments', () => {
  const agent = agentOf('a')
  const { ctx, told } = adapterOn({}, [agent])
  tell(ctx, agent, ['tool/ptc-dispatch-start', { subCallId: 'c:1', name: 'bash', arguments: { command: 'rm x' } }])
  ctx.waterfall('approval/request', { agent, toolName: 'bash', callId: 'c:1' }, () => new Promise(() => {}))
  expect(told.at(-1).prompt.arguments).toBe('{"command":"rm x"}')
})

// packages/subagent/subagent/src/manager.ts and continuation-messages.ts
test('a subagent outside DSH is work of its parent until the parent has read all that it said', () => {
  const agent = agentOf('a')
  const subagents = { interrupt: vi.fn() }
  const { ctx, host, told } = adapterOn({ subagents }, [agent])
  const working = () => host.backgroundWork('a').map(({ id }) => id)
  for (const id of ['codex', 'other']) ctx.emit('subagent/start', { id, parentSessionId: 'a', local: false })
  host.stopBackgroundWork('a', 'other')
  expect(subagents.interrupt).toHaveBeenCalledWith('other', { kind: 'ancestor', agent })
  expect(working()).toEqual(['codex'])

  const report = said('Found it', { kind: 'agent-message', form: 'relay', senderSessionId: 'codex' })
  agent.inbox.nextTurn.push(report[1])
  ctx.emit('subagent/end', { id: 'codex', parentSessionId: 'a', local: false })
  expect(working()).toEqual(['codex'])

  agent.inbox.nextTurn.pop()
  tell(ctx, agent, ['turn/start', { turn: 2 }], report)
  expect(told.at(-1).input).toEqual({ kind: 'background', workId: 'codex' })
  expect(working()).toEqual([])
})
