import { expect, it } from 'vitest'
import { currentRelays, draftOf, EMPTY_DRAFT, problemOf, requestOf, shareOneTask, tokensIn } from './launch-draft.ts'
import { relay } from './testing/relays.ts'

const draft = fields => ({ ...EMPTY_DRAFT, to: ['a', 'b'], ...fields })

it.each([
  [{ to: [], text: 'Go' }, 'noTargets'],
  [{ to: ['a', 'gone'], text: 'Go' }, 'goneTarget'],
  [{ text: ' \n\u3000' }, 'noText'],
  [{ split: 'each', texts: { a: 'Go' } }, 'missingText'],
  [{ split: 'each', text: 'Go', texts: { a: '' } }, 'missingText'],
  [{ split: 'each', text: 'Go', texts: { a: 'Stay' } }, undefined],
])('finds in %j the problem %s', (fields, problem) => {
  expect(problemOf(draft(fields), id => id !== 'gone')).toBe(problem)
})

it('sends the shared task to a session that was given none of its own', () => {
  expect(requestOf(draft({ split: 'each', text: 'Go', texts: { b: 'Stay' }, kind: 'notice', mode: 'steer' }))).toEqual({
    to: ['a', 'b'],
    texts: ['Go', 'Stay'],
    mode: 'steer',
    expectReply: false,
  })
})

it('puts a hand-over in the place of the relay that it replaced', () => {
  const relays = [relay('user>z', { retryOf: 'user>a' }), relay('user>b'), relay('user>a', { retriedAs: 'user>z' })]
  expect(currentRelays(relays).map(({ to }) => to)).toEqual(['z', 'b'])
})

it('makes a past launch into the same request again', () => {
  const sent = (...texts) => texts.map((text, index) => relay(`user>s${index}`, { text, mode: 'followup' }))
  const again = { to: ['s0', 's1'], mode: 'followup', expectReply: true }
  expect(requestOf(draftOf(sent('Go', 'Go')))).toEqual({ ...again, text: 'Go' })
  expect(requestOf(draftOf(sent('Go', 'Stay')))).toEqual({ ...again, texts: ['Go', 'Stay'] })
})

it('cannot tell from clipped texts that a launch has one task', () => {
  const sent = (...texts) => texts.map((text, index) => relay(`user>s${index}`, { text, clipped: true }))
  const start = `${'x'.repeat(280)}…`
  const launches = [sent('Go', 'Go'), sent('Go', 'Stay'), sent(start), sent(start, start)]
  expect(launches.map(shareOneTask)).toEqual([true, false, true, undefined])
})

it('reads a token allowance as people write it', () => {
  expect([' 50,000 ', '50K', '5万', '５００００', '0.05m'].map(typed => tokensIn(typed))).toEqual(Array(5).fill(50_000))
  expect(['0', '-5', 'lots', '50.000', '1,5m'].map(typed => tokensIn(typed))).toEqual(Array(5).fill(Number.NaN))
  expect(tokensIn('  ')).toBeUndefined()
})

it('a list goes to one pool line by line, and its launch runs again on that pool, repeats and all', () => {
  const draft = { ...EMPTY_DRAFT, to: ['pool:crew'], split: 'lines', text: 'Same\r\n\r\n Same \r\n' }
  const request = { to: ['pool:crew', 'pool:crew'], texts: ['Same', 'Same'] }
  expect(requestOf(draft)).toMatchObject(request)
  expect(requestOf({ ...draft, to: ['a'] })).toMatchObject({ to: ['a'], text: draft.text })
  const taken = ['a', 'b'].map(to => ({ to, pool: 'crew', text: 'Same', kind: 'request' }))
  expect(requestOf(draftOf(taken))).toMatchObject(request)
})
