import { createReadStream } from 'node:fs'
import { Readable } from 'node:stream'
import { describe, expect, test } from 'vitest'
import { answerOf, gistOf } from './answers.ts'
import { parseAddress } from './connection.ts'
import { explainFailure } from './failure.ts'
import { createProgram } from './program.ts'
import { readText } from './text-input.ts'

describe('a task file', () => {
  const TASK = '审查 this\n\n  indented'
  const read = bytes => readText(Readable.from(Array.from(bytes, byte => Buffer.of(byte))), 'task.md', 100)

  test.each([TASK, `${TASK}\n`, `\ufeff${TASK}`, `${TASK}\n\n`.replaceAll('\n', '\r\n'), TASK.replaceAll('\n', '\r')])(
    'saved as %j reads like the clean one',
    async saved => expect(await read(Buffer.from(saved))).toBe(TASK),
  )

  test('in another encoding is refused with the fix', async () => {
    await expect(read(Buffer.from(`\ufeff${TASK}`, 'utf16le'))).rejects.toThrow('Save it as UTF-8')
  })

  test('that is missing or endless is refused', async () => {
    const endless = new Readable({ read: () => endless.push('y\n') })
    await expect(readText(endless, 'standard input', 100)).rejects.toThrow('over the limit of 100 bytes')
    await expect(readText(createReadStream('no-such.md'), 'no-such.md', 100)).rejects.toThrow('Cannot read no-such.md')
  })
})

describe('an answer', () => {
  const options = ['Lint', 'Tests', 'Yes, both'].map(label => ({ label }))
  const asking = (...multi) => ({
    id: 'i',
    kind: 'question',
    decisions: [],
    detail: { questions: multi.map((multiSelect, index) => ({ id: `q${index}`, options, multiSelect })) },
  })
  const deciding = (...decisions) => ({ id: 'i', kind: 'hold', decisions, version: 'v' })

  test.each([
    [deciding('allow', 'deny'), [' Allow '], {}, { decision: 'allow' }],
    [deciding('allow', 'always', 'deny'), ['ALWAYS'], {}, { decision: 'always' }],
    [asking(false), ['lint'], {}, { answers: [{ id: 'q0', selected: ['Lint'] }] }],
    [asking(false), ['my', 'own'], {}, { answers: [{ id: 'q0', selected: [], custom: 'my own' }] }],
    [asking(true), ['tests， lint'], {}, { answers: [{ id: 'q0', selected: ['Tests', 'Lint'] }] }],
    [asking(true), ['yes, both'], {}, { answers: [{ id: 'q0', selected: ['Yes, both'] }] }],
    [{ kind: 'page' }, ['B'], { data: '{"a":1}' }, { summary: 'B', data: { a: 1 } }],
    [{ kind: 'page' }, ['B'], {}, { summary: 'B', data: 'B' }],
    [{ kind: 'result' }, [], {}, {}],
    [{ kind: 'attention' }, ['go', 'on'], { retry: true }, { text: 'go on', retry: true }],
  ])('is built from words: %#', (item, words, flags, answer) => {
    expect(answerOf({ decisions: [], ...item }, words, flags)).toEqual(answer)
  })

  test.each([
    [deciding('allow', 'deny'), ['always'], {}, 'answer i allow|deny --seen v'],
    [asking(false, true), ['Lint'], {}, '"<option or text>" "<option>, <option>"'],
    [{ kind: 'page' }, ['B'], { data: '{a:1}' }, '--data is not JSON'],
    [{ kind: 'page' }, [], { data: '1' }, 'needs a summary'],
  ])('that does not fit is told what would: %#', (item, words, flags, fix) => {
    expect(() => answerOf({ decisions: [], ...item }, words, flags)).toThrow(fix)
  })

  test('is said back as it was understood', () => {
    const answer = answerOf(asking(true, false, false), ['lint, tests', '1', ''], {})
    expect(gistOf(answer)).toBe('Lint, Tests; in your own words, "1"; skipped')
  })
})

describe('the command line', () => {
  test.each([
    [['sessions', '--jsno'], /^unknown option '--jsno' \(Did you mean --json\?\)\. Add --help/],
    [['sesions'], /^unknown command 'sesions' \(Did you mean sessions\?\)/],
    [['relays', '--limit', '0'], /Use a whole number from 1 up/],
    [['relays', '--state', 'lost'], /Use one of open, ended, held/],
    [['send', 'Worker', 'count', 'the', 'tests'], /Put text with spaces in quotes/],
    [['send', '--to', 'Worker', 'Reviewer', 'hello'], /give each session its own --to/],
    [['send', 'Worker', '- fix this'], /Put -- before text that starts with a dash/],
    [['send'], /no session to send to/],
    [['cancel'], /missing required argument 'id'/],
    [['sessions', '--url', 'ftp://localhost'], /not an HTTP URL/],
    [['sessions', '--token', '令牌'], /Copy it again/],
    [['sessions', '--tokn=secret'], /^unknown option '--tokn'/],
  ])('%j gets one line and status 2', async (args, line) => {
    const failure = await createProgram().parseAsync(args, { from: 'user' }).catch(explainFailure)
    expect(failure).toEqual({ line: expect.stringMatching(line), exitCode: 2 })
    expect(failure.line).not.toMatch(/\n|secret/)
  })

  test('takes an address without its scheme', () => {
    expect(parseAddress('LocalHost:3080/hive/inbox/')).toBe('http://localhost:3080')
  })

  test('every command shows examples in its help', () => {
    for (const command of createProgram().commands) {
      let help = ''
      command.configureOutput({ writeOut: text => (help += text) }).outputHelp()
      expect(help).toContain(`Examples:\n  session-hive ${command.name()}`)
    }
  })
})
