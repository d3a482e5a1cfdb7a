import { expect, it } from 'vitest'
import { previewArguments, targetOf } from './tool-call.ts'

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
