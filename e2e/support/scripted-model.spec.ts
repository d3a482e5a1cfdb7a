import { broken, call, expect, fail, gate, test, together, withUsage } from './index.ts'

test('the host runs scripted tool calls and shows their results to the model', async ({ host }) => {
  const session = await host.session('Writer')
  await session.run(
    together('Writing.', call('write', { file_path: 'a.txt', content: 'hello' }), call('read', { file_path: 'a.txt' })),
    withUsage('Done.', { input: 7, output: 3, cached: 5 }),
  )
  expect(session.inputs).toEqual(['Go.'])
  expect((await session.result('read')).text).toContain('hello')
  const last = (await session.events('assistant/message')).at(-1)
  expect(last.data.usage).toMatchObject({ inputTokens: 7, outputTokens: 3, cacheReadTokens: 5 })
})

test('a refusal fails the turn, a broken stream is retried and a held reply can be stopped', async ({ host }) => {
  const session = await host.session('Unlucky')
  await session.run(fail(400))
  await session.run(broken(), fail(503), 'Third time lucky.')
  const held = gate()
  await session.script(held.hold('Never said.')).prompt()
  await held.reached
  await session.cancel()
  expect(await session.turnsEnded(3)).toEqual(['error', 'completed', 'aborted'])
  expect(session.requests).toHaveLength(5)
})

test('a title request takes no step of the script', async ({ host }) => {
  const session = await host.session('')
  await session.script('First.').prompt('Count the apples in the big red barn')
  await expect
    .poll(
      async () =>
        (await host.rpc.sessions()).find(({ sessionId }) => sessionId === session.id).projections.values.title,
    )
    .toBe('Count the apples in the big')
  await session.turnsEnded()
  expect(session.requests).toHaveLength(1)
})
