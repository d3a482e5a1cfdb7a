import { describe, expect, test } from 'vitest'
import { isWider } from '../../core/permissions.ts'
import { toMessage } from './messages.ts'
import { permissionsIn } from './permissions.ts'
import { answered, logOf, said, text } from './testing/shapes.ts'
import { transcriptOf } from './transcript.ts'
import { endingOf, replayLog } from './turns.ts'

const result = (callId, value, more = {}) => [
  'tool/result',
  {
    message: {
      role: 'user',
      source: { kind: 'tool', callId },
      content: [{ content: text(value), isError: value.startsWith('Error') }],
    },
    ...more,
  },
]
const REWRITE = { surfaceOp: { op: 'replace', start: 0, end: 1 } }

describe('replay', () => {
  const unended = [['turn/start', { turn: 1 }], ['step/start'], said('Go'), ['step/end']]
  const endings = (...args) =>
    replayLog('s', ...args).flatMap(({ ending, seq }) => (ending ? [[ending.kind, seq]] : []))

  test('a turn with no end in the log ends as its session tells', () => {
    expect(endings(logOf(...unended), -1, 'running')).toEqual([])
    expect(endings(logOf(...unended), -1, 'idle')).toEqual([['stopped', 3]])
    expect(endings(logOf(...unended), -1, 'cold')).toEqual([['interrupted', 3]])
    expect(endings(logOf(...unended, ['turn/start', { turn: 2 }]), -1, 'running')).toEqual([['stopped', 3]])
  })

  test('a kill in mid-stream is charged for the prompt so far and for what had come', () => {
    const header = ['request/header', { header: { config: { provider: 'p', model: 'm' } } }]
    const earlier = answered('Hm', { inputTokens: 100, cacheReadTokens: 900, outputTokens: 50 })
    const asked = [['turn/start', { turn: 1 }], header, earlier, result('c', 'x'.repeat(4000)), ['step/start']]
    const chunk = fields => ['assistant/chunk', { chunk: fields }]
    const cut = [...asked, chunk({ type: 'text-delta', text: 'y'.repeat(400) })]
    const repaired = [...cut, ['step/end'], ['turn/end', { reason: { kind: 'interrupted' } }]]
    const cutUseOf = rows => replayLog('s', logOf(...rows), -1, 'cold').at(-1).cutUse
    for (const rows of [cut, repaired]) {
      expect(cutUseOf(rows)).toMatchObject({ model: 'm', cachedInput: 1000, output: 100, cut: true })
      expect(cutUseOf(rows).input).toBeCloseTo(1075, -2)
    }
    expect([cutUseOf(asked), cutUseOf([...cut, chunk({ type: 'finish' })])]).toEqual([undefined, undefined])
  })

  test('a crash between two steps is told to whoever heard all before it', () => {
    const log = logOf(
      ...unended.slice(0, 3),
      answered('Working'),
      ['step/end'],
      ['turn/end', { reason: { kind: 'interrupted' } }],
    )
    expect(endings(log, 4, 'cold')).toEqual([['interrupted', 5]])
  })

  test("the host's own context and compaction's rewrites are not input", () => {
    const log = logOf(
      ['turn/start', { turn: 1 }],
      said('Rules', { kind: 'plugin', plugin: 'agent-instructions' }),
      [...said('Summary'), REWRITE],
      [...result('c', 'Pruned'), REWRITE],
    )
    expect(replayLog('s', log, 0, 'running')).toEqual([])
  })

  test("a tool's own error is delivered, and one in its place is not", () => {
    const log = logOf(
      ['turn/start', { turn: 1 }],
      result('a', 'Error: TARGET_FAILED: no key'),
      result('b', 'Error: tool call aborted'),
      result('c', 'Error: unknown', { error: { code: 'TOOL_OUTCOME_UNKNOWN' } }),
    )
    expect(replayLog('s', log, 0, 'running').map(({ delivered }) => delivered)).toEqual([true, false, false])
  })

  test.each([
    [{ kind: 'aborted', reason: { kind: 'disposed' } }, { kind: 'interrupted' }],
    [{ kind: 'max-tokens' }, { kind: 'failed', quota: false }],
    [
      { kind: 'error', error: { code: 'MISSING_CREDENTIAL', message: 'No key' } },
      { cause: 'No key', quota: true },
    ],
    [{ kind: 'not-yet-invented' }, { kind: 'failed' }],
  ])('%j ends as %j', (reason, ending) => expect(endingOf(reason)).toMatchObject(ending))
})

test('pages of a transcript join up, and a call keeps a result that lies past its page', () => {
  const calls = ['a', 'b'].map(callId => ['tool/call', { callId, name: 'read', arguments: callId }])
  const log = logOf(
    said('Go'),
    answered(''),
    ...calls,
    result('a', 'A'),
    result('b', 'B'),
    ['step/end'],
    answered('Done'),
  )
  const newest = transcriptOf(log, { limit: 2 })
  const oldest = transcriptOf(log, { limit: 2, beforeSeq: newest.entries[0].seq })

  expect([newest.hasMore, oldest.hasMore]).toEqual([true, false])
  expect([...oldest.entries, ...newest.entries].map(entry => entry.tool?.result ?? entry.text)).toEqual([
    'Go',
    'A',
    'B',
    'Done',
  ])
})

test.each(['x'.repeat(500), '🐝'.repeat(100)])("a summary fits DSH's bound in whole characters", summary => {
  const fitted = toMessage({ id: 'm', text: '', summary }, { version: 0 }).source.summary
  expect(fitted.length).toBeLessThanOrEqual(120)
  expect(fitted.isWellFormed() && fitted.endsWith('…')).toBe(true)
})

test.each([
  ['workspace-write', 'read-only', true],
  ['read-only', 'workspace-write', false],
  ['auto', 'workspace-write', true],
  ['danger-full-access', 'auto', true],
  ['unheard-of', 'workspace-write', true],
  ['unheard-of', 'unheard-of', false],
  ['unheard-of', 'danger-full-access', false],
])('%s is wider than %s: %s', (target, sender, wider) => {
  const reach = preset => {
    const mode = preset === 'auto' ? 'danger-full-access' : preset
    return permissionsIn(
      { header: {}, events: logOf(['permission/preset', { preset }], ['sandbox/mode', { mode }]) },
      'read-only',
    )
  }
  expect(isWider(reach(target), reach(sender))).toBe(wider)
})
