// Keeps the manual in step with the code. `vitest run cli/manual --update` writes the reference again.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { Blocker } from '../lib/contract/blocker.ts'
import { Config } from '../lib/contract/config.ts'
import { ERROR_STATUS } from '../lib/contract/errors.ts'
import { PlanBody } from '../lib/contract/plans.ts'
import { API_PATH } from '../lib/contract/vocabulary.ts'
import { readPlanFile } from '../lib/plans/file.ts'
import { TRANSITIONS } from '../plugin/core/states.ts'
import { ROUTES } from '../plugin/doors/http/api/index.ts'
import { registerTools } from '../plugin/doors/tools/index.ts'
import { MAIL_TRANSITIONS } from '../plugin/ledger/mail.ts'
import { createProgram } from './program.ts'

const ROOT = join(import.meta.dirname, '..')
const read = path => readFileSync(join(ROOT, path), 'utf8')

const code = text => `\`${text}\``
const cell = (text = '') => text.replaceAll('|', '\\|').replace(/\s+/g, ' ')
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map(row => `| ${row.map(cell).join(' | ')} |`).join('\n')

function typeOf({ type, enum: values, const: only, anyOf, oneOf, items }) {
  if (values || only !== undefined) return (values ?? [only]).map(value => code(JSON.stringify(value))).join(', ')
  if (anyOf ?? oneOf) return [...new Set((anyOf ?? oneOf).map(typeOf))].join(' or ')
  return type === 'array' && items ? `list of ${typeOf(items)}` : (type ?? 'any')
}

function fieldsOf(schema) {
  const { properties = {}, required = [] } =
    schema instanceof z.ZodType ? z.toJSONSchema(schema, { io: 'input' }) : schema
  return Object.entries(properties).map(([name, field]) => ({ name, required: required.includes(name), ...field }))
}

const defaultOf = field => (field.default === undefined ? '' : code(JSON.stringify(field.default)))
const names = schema => (schema ? fieldsOf(schema).map(({ name, required }) => code(name + (required ? '' : '?'))) : [])

function commandSections(command, words = []) {
  return command.commands.flatMap(each => {
    const path = [...words, each.name()]
    const given = each.registeredArguments.map(({ required, _name }) => (required ? `<${_name}>` : `[${_name}]`))
    const options = each.options.map(option => [code(option.flags), option.description])
    return [
      `### ${code([...path, ...given].join(' '))}`,
      `${each.description().replace(/^./, first => first.toUpperCase())}.`,
      ...(options.length > 0 ? [table(['Option', 'Meaning'], options)] : []),
      ...commandSections(each, path),
    ]
  })
}

function toolSections() {
  const tools = []
  registerTools({ registerTool: tool => tools.push(tool) > 0, addPromptSection() {} }, {}, Config.parse({}))
  return tools.flatMap(({ name, parameters }) => [
    `### ${code(name)}`,
    table(
      ['Argument', 'Type', 'Default', 'Note'],
      fieldsOf(parameters).map(field => [
        code(field.name),
        typeOf(field),
        field.required ? 'required' : defaultOf(field),
        field.description,
      ]),
    ),
  ])
}

const transitionTable = transitions =>
  table(
    ['From', 'To', 'When'],
    transitions.map(({ from, to, when }) => [from.map(code).join(', '), code(to), when]),
  )

test('the reference is what the schemas give', async () => {
  const routes = Object.values(ROUTES)
    .flat()
    .map(({ method, path, summary, query, body }) => [
      code(`${method.toUpperCase()} ${path}`),
      summary,
      [...names(query), ...names(body)].join(', '),
    ])
  const byStatus = Object.entries(Object.groupBy(Object.keys(ERROR_STATUS), name => ERROR_STATUS[name]))
  const page = [
    '# Reference',
    'This page is generated from the schemas and tables in the code.',
    '## Commands',
    'Each is run as `session-hive <command>`. [The command](api.md#the-command) has the options that all share.',
    ...commandSections(createProgram()),
    '## Tools',
    '[Tasks between sessions](tools.md#the-tools) says what each does.',
    ...toolSections(),
    '## Config keys',
    '[Configuration](configuration.md) says what each means.',
    table(
      ['Key', 'Type', 'Default'],
      fieldsOf(Config.unwrap()).map(field => [code(field.name), typeOf(field), defaultOf(field)]),
    ),
    '## Routes',
    `They are under ${code(API_PATH)}. \`GET /openapi.json\` there describes every field.`,
    table(['Route', 'Does', 'Takes'], routes),
    '## Error codes',
    '[Troubleshooting](troubleshooting.md) says what to do about each.',
    table(
      ['HTTP status', 'Codes'],
      byStatus.map(([status, codes]) => [status, codes.map(code).join(', ')]),
    ),
    '## The states of a relay',
    'A relay is in one state at a time, and changes only as below. It has ended once it is `replied`, `done`, `failed` or `cancelled`.',
    transitionTable(TRANSITIONS),
    '## The states of mail',
    'Mail is one message on its way to a session. It begins as `pending`, as `in-call` where it is the result of a tool call, or as `kept`.',
    transitionTable(MAIL_TRANSITIONS),
  ]
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../docs/reference.md')
})

test.each([
  [
    'docs/troubleshooting.md',
    [...Object.keys(ERROR_STATUS), ...Blocker.options.map(option => option.shape.reason.value)],
  ],
  ['docs/configuration.md', Object.keys(Config.unwrap().shape)],
])('%s leaves nothing out', (path, all) => {
  expect(all.filter(name => !read(path).includes(code(name)))).toEqual([])
})

test('the manual installs the tarball of this version', () => {
  const { name, version } = JSON.parse(read('package.json'))
  const named = ['README.md', 'README.zh.md', 'docs/install.md'].flatMap(page => read(page).match(/[\w.-]+\.tgz/g))
  expect(new Set(named)).toEqual(new Set([`${name}-${version}.tgz`]))
})

test.each(['README.md', 'README.zh.md', 'docs/plans.md', 'docs/verify.md'])('the plans in %s can be read', page => {
  const plans = [...read(page).matchAll(/^```yaml\n(name:.*?)^```/gms)]
  expect(plans).not.toEqual([])
  for (const [, text] of plans) expect(PlanBody.safeParse(readPlanFile(text).plan).error).toBeUndefined()
})

test('every link in the manual leads to a file, and to a heading in it', () => {
  const pages = [
    'README.md',
    'README.zh.md',
    'CONTRIBUTING.md',
    'CHANGELOG.md',
    ...readdirSync(join(ROOT, 'docs')).map(name => `docs/${name}`),
  ]
  const anchorsOf = path =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages
    .filter(page => page.endsWith('.md'))
    .flatMap(page =>
      [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page
        return existsSync(join(ROOT, path)) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : `${page}: ${link}`
      }),
    )
  expect(broken).toEqual([])
})
