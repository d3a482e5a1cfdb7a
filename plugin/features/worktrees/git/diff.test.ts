import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../../../../lib/testing/seeded.ts'
import { sectionsOf } from '../../../../lib/view/diff.ts'
import { commit, git, repository } from '../testing/repository.ts'
import { changedFiles, patchOf } from './diff.ts'
import { freeBranch } from './names.ts'
import { gitIn } from './run.ts'

/** Each case starts git a dozen times. */
const FEWER = { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 20) }

const names = fc.string({ unit: fc.constantFrom(...'a:1 \t\n"\\-*图', 'diff --git '), minLength: 1, maxLength: 4 })
const kinds = fc.constantFrom('added', 'modified', 'deleted', 'renamed', 'binary')
const changes = fc.uniqueArray(fc.record({ name: names, kind: kinds, lines: fc.integer({ min: 1, max: 5 }) }), {
  selector: ({ name }) => name,
  minLength: 1,
})

/** The files before and after, and what a diff should say. Each file's lines are its own, so that no rename is guessed. */
function caseOf({ name: path, kind, lines }, index) {
  const text = `diff --git ${String(index).repeat(80)}|\n`.repeat(lines)
  const file = { path, status: kind, additions: 0, deletions: 0, binary: false }
  const oldPath = `${path}.old`
  return {
    added: { before: {}, after: { [path]: text }, file: { ...file, additions: lines }, text },
    modified: { before: { [path]: text }, after: { [path]: text + text }, file: { ...file, additions: lines }, text },
    deleted: { before: { [path]: text }, after: { [path]: null }, file: { ...file, deletions: lines }, text },
    renamed: { before: { [oldPath]: text }, after: { [oldPath]: null, [path]: text }, file: { ...file, oldPath } },
    binary: { before: {}, after: { [path]: `\0${index}` }, file: { ...file, status: 'added', binary: true } },
  }[kind]
}

test('whatever files are called, a diff lists each with its counts, and shows it with its own lines', async () => {
  await fc.assert(
    fc.asyncProperty(changes, async planned => {
      const cases = planned.map(caseOf)
      const { folder } = repository(Object.assign({ 'keep.txt': '' }, ...cases.map(({ before }) => before)))
      const head = commit(folder, Object.assign({}, ...cases.map(({ after }) => after)))
      const files = await changedFiles(gitIn(folder), `${head}^`, head)
      const sections = sectionsOf({ files, ...(await patchOf(gitIn(folder), `${head}^`, head)) })
      expect(sections).toHaveLength(cases.length)
      for (const { file, text = '' } of cases) {
        const section = sections.find(each => each.file.path === file.path)
        expect(section?.file).toEqual(file)
        expect(section.patches.join('')).toContain(text.split('\n')[0])
      }
    }),
    FEWER,
  )
})

test('any titles give branches that git takes side by side', async () => {
  const titles = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('a', 'A', 'a-2', 'a.lock', '..', '@{'))
  await fc.assert(
    fc.property(fc.array(titles), fc.constantFrom('hive', 'hive/a/b', 'other'), (all, existing) => {
      const { folder } = repository()
      const branches = [existing]
      for (const title of all) branches.push(freeBranch(title, branches))
      for (const branch of branches) git(folder, 'branch', branch)
      expect(git(folder, 'branch', '--list').split('\n')).toHaveLength(branches.length + 1)
    }),
    FEWER,
  )
})

test('a patch keeps the space before an empty line, whatever the config says', async () => {
  const { folder } = repository({ 'a.txt': 'one\n\ntwo\n' })
  git(folder, 'config', 'diff.suppressBlankEmpty', 'true')
  const head = commit(folder, { 'a.txt': 'one\n\n2\n' })
  expect((await patchOf(gitIn(folder), `${head}^`, head)).patch).toContain(' one\n \n-two\n')
})
