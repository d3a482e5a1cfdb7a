import { once } from 'node:events'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createHost } from '../index.ts'
import { Runtime } from '../runtime.ts'
import { adapterOn, agentOf, contextWith, logOf } from '../testing/shapes.ts'

// Read, not run. DSH 0.2.2-alpha.3: packages/interaction/user-approval and user-questions, packages/api/remotes.
describe('through waterfalls', () => {
  /** Asks as DSH does. Its page is last in the chain, and gives up when the signal that it was handed aborts. */
  function ask(event, fields, prepare = request => request) {
    const agent = agentOf('a')
    const { ctx, host, told } = adapterOn({}, [agent])
    ctx.emit('session/event', agent.session, logOf(['tool/call', { callId: 'c-1', name: 'bash', arguments: '{}' }])[0])
    const turn = new AbortController()
    const request = prepare({ agent, signal: turn.signal, ...fields })
    const page = { ...Promise.withResolvers(), open: true }
    const result = ctx.waterfall(event, request, () => {
      request.signal.addEventListener('abort', () => {
        page.open = false
        page.reject(new Error('aborted'))
      })
      return page.promise
    })
    const [{ prompt }] = told
    return { prompt, page, result, turn, request, told, answer: given => host.answerPrompt(prompt.id, given) }
  }
  const APPROVAL = ['approval/request', { toolName: 'bash', callId: 'c-1' }]
  const QUESTION = ['user-questions/request', { questions: [{ id: 'q', question: 'Why?' }] }]
  const BECAUSE = { answers: [{ id: 'q', selected: [], custom: 'Because' }] }

  test.each([
    [APPROVAL, { decision: 'allow' }, 'allowed-once'],
    [APPROVAL, { decision: 'deny' }, 'rejected'],
    [QUESTION, BECAUSE, BECAUSE],
  ])("our answer counts once, and closes DSH's panel but not the turn: %#", async (asked, given, expected) => {
    const { answer, result, page, request, turn, told } = ask(...asked)
    expect([await answer(given), await answer(given)]).toEqual([true, false])
    expect(await result).toEqual(expected)
    expect([page.open, request.signal === turn.signal, turn.signal.aborted]).toEqual([false, true, false])
    expect(told.at(-1)).toMatchObject({ type: 'prompt-closed', answer: given })
  })

  test('an answer given in DSH first is the one that counts', async () => {
    const { answer, result, page, told } = ask(...APPROVAL)
    page.resolve('rejected')
    expect(await result).toBe('rejected')
    expect(await answer({ decision: 'allow' })).toBe(false)
    expect(told.at(-1).answer).toEqual({ decision: 'deny' })
  })

  test('a stopped turn closes the prompt with no answer, and its error reaches the asker', async () => {
    const { answer, result, turn, told } = ask(...QUESTION)
    turn.abort()
    const [taken] = await Promise.all([answer(BECAUSE), expect(result).rejects.toThrow('aborted')])
    expect([taken, told.at(-1).answer]).toEqual([false, null])
  })

  test.each([
    ['whose arguments we have not seen', request => ({ ...request, callId: 'unseen' })],
    ['whose panel we could not close', Object.freeze],
  ])('an approval %s is left to DSH', async (_why, prepare) => {
    const { prompt, answer, page } = ask(...APPROVAL, prepare)
    expect([prompt.answerable, await answer({ decision: 'allow' }), page.open]).toEqual([false, false, true])
  })
})

test('a stream that breaks is joined again: what is still asked stays, and what was settled meanwhile closes', async () => {
  const asked = id => ({ rpcId: id, payload: { type: 'approval/requested', approvalId: id, sessionId: 'a' } })
  const streams = [
    async function* () {
      yield* [asked('kept'), asked('settled')]
    },
    () => {
      throw new Error('not ready')
    },
    async function* () {
      yield* [asked('kept'), asked('new')]
      await new Promise(() => {})
    },
  ]
  const faults = []
  const told = []
  const ctx = contextWith({ apiProxy: { events: { mux: () => streams.shift()() } } })
  createHost(new Runtime(ctx, fault => faults.push(fault.message))).on(event => told.push(event))

  await vi.waitFor(() => expect(told).toHaveLength(4), { timeout: 4000 })
  expect(told.map(event => `${event.type} ${event.prompt?.id ?? event.id}`)).toEqual([
    'prompt-opened kept',
    'prompt-opened settled',
    'prompt-opened new',
    'prompt-closed settled',
  ])
  expect(faults).toEqual([expect.stringContaining('(it ended)'), expect.stringContaining('(not ready)')])
})

test('the stream is left while nothing is asked, and a question that no log announces is still found', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const pending = []
  let listening = 0
  async function* mux(_request, signal) {
    listening++
    yield* pending
    await once(signal, 'abort')
    listening--
  }
  const { ctx, told } = adapterOn({ apiProxy: { events: { mux } } })
  await vi.advanceTimersByTimeAsync(10)
  expect(listening).toBe(0)

  ctx.emit('session/event', agentOf('a').session, { type: 'approval/asked', seq: 0, data: {} })
  expect(listening).toBe(1)
  await vi.advanceTimersByTimeAsync(1000)
  expect(listening).toBe(0)

  pending.push({ rpcId: 'q', payload: { type: 'question/requested', sessionId: 'a', questions: [] } })
  await vi.advanceTimersByTimeAsync(3000)
  expect(told.map(({ type }) => type)).toEqual(['prompt-opened'])
  expect(listening).toBe(1)
})

test('with 500 live sessions, the stream is looked at every ten seconds', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const mux = vi.fn(async function* (_request, signal) {
    yield* []
    await once(signal, 'abort')
  })
  const agents = Array.from({ length: 500 }, (_, id) => agentOf(`a${id}`))
  adapterOn({ apiProxy: { events: { mux } } }, agents)
  await vi.advanceTimersByTimeAsync(30_500)
  expect(mux).toHaveBeenCalledTimes(4)
})
