import { expect, it } from 'vitest'
import { sectionsOf } from './diff.ts'

const file = (path, fields = {}) => ({ path, status: 'modified', additions: 1, deletions: 0, binary: false, ...fields })
const patchOf = (path, body = '@@ -0,0 +1 @@\n+x\n') => `diff --git a/${path} b/${path}\n${body}`

it('gives each file its own patch, and folds what is not worth reading at once', () => {
  const tricky = patchOf('a.md', '@@ -0,0 +1 @@\n+x\rdiff --git a/fake b/fake\n')
  const cases = [
    [file('a.md'), tricky, null],
    [file('link'), patchOf('link') + patchOf('link'), null],
    [file('logo.png', { binary: true }), patchOf('logo.png', 'Binary files differ\n'), 'binary'],
    [file('huge.csv'), patchOf('huge.csv', 'Binary files differ\n'), 'tooLarge'],
    [file('run.sh', { additions: 0 }), patchOf('run.sh', 'new mode 100755\n'), 'noLines'],
    [file('web/yarn.lock'), patchOf('web/yarn.lock'), 'generated'],
    [file('long.ts', { additions: 401 }), patchOf('long.ts'), 'large'],
    [file('past the cut'), '', 'tooLarge'],
  ]
  const sections = sectionsOf({ files: cases.map(([each]) => each), patch: cases.map(([, text]) => text).join('') })
  expect(sections.map(({ file, patches, fold }) => [file, patches.join(''), fold])).toEqual(cases)
})
