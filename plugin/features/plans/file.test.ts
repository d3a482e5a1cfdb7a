// From a file's text to the host's verdict, with the lines that a person is given.

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { PlanFileError } from '../../../lib/plans/faults.ts'
import { readPlanFile } from '../../../lib/plans/file.ts'
import { TestHive } from '../../core/testing/hive.ts'
import { orderTasks } from './order.ts'
import { specOf } from './shape.ts'

const SEEDED = { seed: 20_260_301, numRuns: 150 }
const hive = new TestHive({ maxMessageBytes: 2000 })
const read = text => specOf(readPlanFile(text).plan)

/** The faults of a file, or none. Any other error is a crash. */
async function faultsOf(text) {
  try {
    const file = readPlanFile(text)
    await hive.plans.check({ ...file.plan, folder: '/project' }).catch(error => {
      throw error.faults ? file.locate(error.faults) : error
    })
    return []
  } catch (error) {
    if (error instanceof PlanFileError) return error.faults
    throw error
  }
}

const HEAD = 'name: nightly\ntasks:\n  - { id: api, to: Worker, text: Fix it }\n'
const BLOCK = `${HEAD}  - id: b\n    to: Worker\n`

test.each([
  [`${HEAD}  - { id: API, to: Worker, text: Again }`, 4, 'The id "API" is repeated. Give each'],
  [`${BLOCK}    text: "  "`, 6, '"text" must not be empty. Write what'],
  [`${BLOCK}    text:`, 6, '"text" is required. Write what'],
  [`${HEAD}  -\n`, 4, 'A task must have keys and values. List each'],
  [`${BLOCK}    text: x\n    aftr: api`, 7, '"aftr" is unknown. A task takes id, to, text, after,'],
  [`${BLOCK}    text: x\n    after:\n      - api\n      - apis`, 9, 'No task has the id "apis". Did you mean "api"?'],
  [`${BLOCK}    text: x\n    after: api, b`, 7, 'Put several ids in brackets'],
  [`${BLOCK}    text: x\n    after: b`, 7, 'cycle, so none could start: "b" after "b". Take "b" out'],
  [`${BLOCK}    text: Fix bug #12 today`, 6, 'would cut this text. Put the text in quotes'],
  [`${HEAD}  - id: b\n    to: Worker #2\n    text: x`, 5, 'would cut this text'],
  [`${HEAD}  - { id: b, to: Worker #2, text: x }`, 4, 'as a comment'],
  [`${BLOCK}    text: #12 is broken`, 6, 'would cut this text'],
  [`${BLOCK}    text: Fix issue # 12`, 6, 'would cut this text'],
  [`${BLOCK}    text: "Clean C:\\temp\\new"`, 6, "'single quotes'"],
  [`${BLOCK}    text: "Run src\\test.ts"`, 6, "'single quotes'"],
  ['{"name": "a",\n"tasks": [{"id": 1, "to": "Worker", "text": "D:\\new"}]}', 2, 'each backslash twice'],
  [`${BLOCK}    text: &mut self`, 6, 'would drop "&mut"'],
  [`${BLOCK}    text: x\n    check: ! grep -r TODO`, 7, 'leading !'],
  [`${HEAD}pools:\n  a:\n    protect: *.lock`, 6, 'leading *'],
  [`${HEAD}pools:\n  a:\n    protect: [test/**, *.lock]`, 6, 'leading *'],
  [`${HEAD}  - Fix this: it crashes`, 4, 'Put the text of this task in quotes'],
  [`${HEAD}  - Fix the docs`, 4, 'the plan has no pool to take it'],
  [
    `${HEAD}  - Fix it\npools: { a: { members: [A] }, b: { members: [B] } }`,
    4,
    'several pools: a, b. Write the task as',
  ],
  [`${HEAD}  - Fix it\n  - fix it.\npools: { a: { members: [A] } }`, 5, 'has the same text'],
  [`${HEAD}  - Fix one\n    - Fix two`, 4, 'Line up the dashes'],
  [`${HEAD}  - [ ] Fix it`, 4, 'Markdown checkbox'],
  [`${HEAD}check: npm test`, 4, 'it belongs to a pool'],
  [`${BLOCK}    text: x\n    check:\n      npm test\n      npm run lint`, 8, 'Put && between'],
  [`${HEAD}pools:\n  a:\n    protect: package.json, test/**`, 6, 'read as one path'],
  [`${HEAD}pools:\n  a:\n    protect: [a.json，b.json]`, 6, 'read as one path'],
  [`${HEAD}pools:\n  a:\n    protect: [“test/**”]`, 6, 'curly'],
  [`${HEAD}pools:\n  a:\n    protect: [test\\**]`, 6, 'forward slashes'],
  [`${HEAD}  - Fix bug #12`, 4, 'would cut this text'],
  [`${HEAD}  - id: b\n    to：Worker\n    text: x`, 5, 'full-width colon'],
  [`${HEAD}  - { id: b，text: 修复 }`, 4, 'full-width comma'],
  [`${BLOCK}    text: |\n      Run\n\`\`\`\nls\n\`\`\``, 8, 'indent a fence'],
  [`Here it is:\n\`\`\`yaml\n${HEAD}budget: -1\n\`\`\``, 6, '"budget" must be above 0'],
  ['// Tonight\n{\n"name": "a"\n}', 1, 'A comment begins with'],
  [Buffer.from(HEAD, 'utf16le').toString(), 1, 'UTF-16'],
  [`${BLOCK}    text: Fix: the tests`, 6, 'in quotes'],
  [`${BLOCK}    text: !important fix`, 6, 'in quotes'],
  [`${BLOCK}    text: *.ts`, 6, 'in quotes'],
  [`${BLOCK}    text: [urgent]`, 6, 'in quotes'],
  [`${BLOCK}    text: x\n    id: c`, 7, '"id" is given twice'],
  [`${BLOCK}    text: ${'x'.repeat(2001)}`, 6, 'maxMessageBytes'],
  [`${HEAD}\t- id: b`, 4, 'Indent with spaces'],
  [`${HEAD}  - { id: b, to: Worker, text: Fix a, then b }`, 4, 'holds a comma in quotes'],
  [`${HEAD}  - { id: b, to: "pool:nobody", text: x }`, 4, 'There is no pool "nobody"'],
  [`${HEAD}budget: -1`, 4, '"budget" must be above 0'],
  [`${HEAD}budget: $5`, 4, 'no currency sign'],
  [`${HEAD}budget: .inf`, 4, 'Write a number'],
  [`${HEAD}budget:`, 4, 'Write a number'],
  [`${HEAD}budgets: 5`, 4, 'A plan takes name, budget, into, base, pools, tasks'],
  [`${HEAD}pools:\n  a: { cwd: . }`, 5, 'has no "size"'],
  [`${HEAD}pools:\n  a:\n    cwd: .\n    size: 0`, 7, 'from 1 to 100'],
  [`${HEAD}pools:\n  a/b: { cwd: ., size: 1 }`, 5, 'Rename "a/b"'],
  [`${HEAD}pools: &p { a: *p }`, 1, 'Write the values out'],
  [`${HEAD}---\n${HEAD}`, 4, 'Keep one plan in each file'],
  ['name: nightly\ntasks: []', 2, '"tasks" must not be empty'],
  ['name：每晚', 1, 'This is no plan'],
  ['', 1, 'It is empty'],
  ['# name: nightly\n', 1, 'It is empty'],
])('%j is refused at line %i with: %s', async (text, line, words) => {
  expect(await faultsOf(text)).toEqual([{ line, message: expect.stringContaining(words) }])
})

test('ids and texts are what was typed, and keys may have any letter case', () => {
  const text = `\uFEFFName: 2026\r
Pools: { Fixers: { CWD: ., size: "2", worktree: yes } }\r
Tasks:\r
  - &first { ID: 1.10, to: 审阅者, text: 007 }\r
  - { <<: *first, id: 1.1, after: 1.10 }\r
  - id: null\r
    to: pool:Fixers\r
    after:\r
    text: | # A comment\r
      第一行 #1\r
      true\r
`
  expect(read(text)).toEqual({
    name: '2026',
    pools: { Fixers: { cwd: '.', size: 2, worktree: true } },
    tasks: [
      { id: '1.10', to: '审阅者', text: '007' },
      { id: '1.1', to: '审阅者', text: '007', after: ['1.10'] },
      { id: 'null', to: 'pool:Fixers', text: '第一行 #1\ntrue\n' },
    ],
  })
})

test.each([
  ['check: npm test # all', 'npm test'],
  ['check: true', 'true'],
  ['check: npm run test:unit -- --grep=#1 && echo "a"', 'npm run test:unit -- --grep=#1 && echo "a"'],
  ['protect: [test/**, "*.lock", 1.10]', ['test/**', '*.lock', '1.10']],
  ['protect: "src/**/*.{test,spec}.ts"', 'src/**/*.{test,spec}.ts'],
  ['check: npm test &&\n  npm run lint', 'npm test && npm run lint'],
  ['approvals: Deny', 'deny'],
  ['into: 1.10', '1.10'],
  ['attempts: "2" #twice', 2],
  ['budget: null', null],
  ["text: 'C:\\temp\\new'", 'C:\\temp\\new'],
  ['text: "C:\\\\temp\\\\new"', 'C:\\temp\\new'],
  ['text: "Plan B:\\nfirst\\n\\tthen"', 'Plan B:\nfirst\n\tthen'],
  ['text: Attention\u00A0:\u00A0你好\u3000世界', 'Attention\u00A0:\u00A0你好\u3000世界'],
])('%s is read as %j', (line, value) => {
  expect(Object.values(readPlanFile(line).plan)).toEqual([value])
})

test('a plain string goes to the only pool that works, under an id that its own text decides', () => {
  const pools = 'pools: { coders: { cwd: ., size: 1, reviewer: "pool:Critics" }, critics: { cwd: ., size: 1 } }'
  const tasksOf = texts => read(`name: a\n${pools}\ntasks: ${JSON.stringify(texts)}`).tasks
  const long = 'Add tests for every exported function in src/'
  const texts = ['Add paging to the API.', '修复登录', 'Port it to C++', 'Port it to C#', `${long}a`, `${long}b`, '🐝']
  const tasks = tasksOf(texts)
  expect(tasks[0]).toEqual({ id: 'add-paging-to-the-api', to: 'pool:coders', text: texts[0] })
  expect(tasks[1].id).toBe('修复登录')
  expect(tasks[4].id).toMatch(/^add-tests-for-every-[0-9a-f]{6}$/)
  expect(new Set(tasks.map(({ id }) => id)).size).toBe(texts.length)
  expect(texts.map(text => tasksOf([{ text }])[0])).toEqual(tasks)
})

const CLEAN = `${BLOCK}    text: |\n      Run\n      \`\`\`\n      ls\n      \`\`\`\n`

test.each([
  ['in a fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ["in a chat's answer", `Your plan:\n\n\`\`\`\`\n${CLEAN}\`\`\`\`\nNote: run it tonight.`],
  ['with a no-break space after one colon', CLEAN.replace('to: W', 'to:\u00A0W')],
  ['with no-break spaces throughout', CLEAN.replaceAll(' ', '\u00A0')],
  ['with wide spaces after its colons', CLEAN.replaceAll(': ', ':\u3000')],
  ['as JSON with nulls', JSON.stringify({ ...read(CLEAN), budget: null, pools: null, again: null })],
])('a plan %s reads as the clean one', (_form, text) => {
  expect(read(text)).toEqual(read(CLEAN))
})

const words = fc.oneof(
  fc.string({ unit: 'grapheme', minLength: 1 }),
  fc.constantFrom('null', '~', '1e3', 'no', 'a: b', 'a #b', '- x', '*a', '修复\n测试', '"', '[1]'),
)

/** Each task comes after some that were made before it, and then they are shuffled. */
const plans = fc
  .uniqueArray(fc.oneof(fc.nat(99).map(String), fc.stringMatching(/^[a-z任务]{1,5}$/)), { minLength: 2, maxLength: 8 })
  .chain(ids =>
    fc.tuple(
      ...ids.map((id, place) =>
        fc.record({
          id: fc.constant(id),
          to: fc.constant('Worker'),
          text: words.filter(text => text.trim() !== ''),
          after: fc.subarray(ids.slice(0, place)),
        }),
      ),
    ),
  )
  .chain(tasks => fc.shuffledSubarray(tasks, { minLength: tasks.length }))
  .map(tasks => JSON.parse(JSON.stringify({ name: 'nightly', tasks })))

const asTyped = plan => ({
  ...plan,
  tasks: plan.tasks.map(({ id, after, ...rest }) => ({
    id: /^\d+$/.test(id) ? Number(id) : id,
    ...rest,
    after: after.length === 1 ? after[0] : after,
  })),
})

const savings = fc
  .tuple(
    fc.constantFrom(
      plan => stringify(plan),
      plan => stringify(asTyped(plan), { indent: 4 }),
      plan => stringify(asTyped(plan), { collectionStyle: 'flow' }),
      plan => JSON.stringify(asTyped(plan), null, '\t'),
    ),
    fc.constantFrom('', '\uFEFF'),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(
    ([write, mark, lineEnd]) =>
      plan =>
        mark + write(plan).replaceAll('\n', lineEnd),
  )

test('a plan reads the same however it was saved, and each task is ordered after those that it names', async () => {
  await fc.assert(
    fc.property(plans, savings, (plan, save) => {
      const spec = read(save(plan))
      expect(spec).toEqual(plan)
      const { tasks, faults } = orderTasks(spec.tasks)
      expect([faults, tasks.length]).toEqual([[], plan.tasks.length])
      const ids = tasks.map(({ id }) => id)
      for (const { id, after } of plan.tasks) {
        for (const earlier of after) expect(ids.indexOf(earlier)).toBeLessThan(ids.indexOf(id))
      }
    }),
    SEEDED,
  )
})

test('a fault in any task is told at the line of that task', async () => {
  const spoilers = fc.constantFrom(
    task => ({ ...task, text: '' }),
    task => ({ ...task, colour: 'red' }),
    task => ({ ...task, to: 'pool:nobody' }),
    task => ({ ...task, after: ['Nobody!'] }),
    task => ({ ...task, after: [task.id] }),
  )
  await fc.assert(
    fc.asyncProperty(plans, fc.nat(), spoilers, async ({ tasks }, pick, spoil) => {
      const place = pick % tasks.length
      const lines = tasks.with(place, spoil(tasks[place])).map(task => `- ${JSON.stringify(task)}`)
      expect(await faultsOf(['name: nightly', 'tasks:', ...lines].join('\r\n'))).toMatchObject([{ line: place + 3 }])
    }),
    SEEDED,
  )
})

test('a damaged file is taken or refused at one of its lines, and never crashes the reader', async () => {
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.string({ unit: fc.constantFrom(...':-#&*!|>{}[],"\'?%\t\n <'), maxLength: 3 }),
  )
  await fc.assert(
    fc.asyncProperty(plans, savings, damage, async (plan, save, [pick, cut, noise]) => {
      const whole = save(plan)
      const at = pick % whole.length
      const text = whole.slice(0, at) + noise + whole.slice(at + cut)
      for (const { line, message } of await faultsOf(text)) {
        expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length)
        expect(message).not.toContain('undefined')
      }
    }),
    { ...SEEDED, numRuns: 500 },
  )
})
