import { describe, expect, it } from 'vitest'
import { argumentRows, previewArguments, targetOf } from './tool-call.ts'

it.each([
  ['{"path":"a.ts","range":[1,9],"all":true}', 'a.ts · 1 · 9'],
  ['{"say":"\\"a\\": \\u4e2d"}', '"a": 中'],
  ['{"path":"a', 'a'],
  ['{"text":"cut in an escape\\u4…', 'cut in an escape'],
  ['{"html":"<!doctype html>\\n<title>Speed report</title>\\n<style>…', 'Speed report'],
  ['not JSON', 'not JSON'],
  ['{}', ''],
])('previews the arguments %s as %j', (json, preview) => {
  expect(previewArguments(json)).toBe(preview)
})

it('names the session that a call is aimed at', () => {
  const json = '{"message":"Count","sessionId":"session-7d1e"}'
  expect(targetOf(json)).toBe('session-7d1e')
  expect(previewArguments(json, { id: 'session-7d1e', title: 'Tests' })).toBe('Count · Tests')
})

describe("an approval's arguments", () => {
  it('show each text as it will run', () => {
    expect(argumentRows('{"command":"echo \\"你好\\"\\r\\nls","retries":2}')).toEqual([
      { name: 'command', value: 'echo "你好"\nls' },
      { name: 'retries', value: '2' },
    ])
  })

  it('spell out characters that hide or reorder text', () => {
    expect(argumentRows(JSON.stringify({ command: 'ls\u202e\u200b\r' }))[0].value).toBe('ls\\u{202e}\\u{200b}\\u{d}')
  })

  it.each(['{"cut', '[1]', 'null'])('that are no object stay as written: %s', written => {
    expect(argumentRows(written)).toEqual([{ name: '', value: written }])
  })
})
