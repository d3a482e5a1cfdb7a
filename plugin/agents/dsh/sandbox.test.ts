import { expect, test } from 'vitest'
import { withFolders } from './sandbox.ts'

const BWRAP = ['bwrap', '--ro-bind', '/', '/', '--tmpfs', '/tmp', '--bind', '/tmp/a/work', '/tmp/a/work']

test('bubblewrap shows hidden folders read-only, beneath the writable ones', () => {
  expect(withFolders(BWRAP, ['/state'], ['/tmp/a']).join(' ')).toBe(
    'bwrap --ro-bind / / --tmpfs /tmp --ro-bind /tmp/a /tmp/a --bind /tmp/a/work /tmp/a/work --bind /state /state',
  )
})

test('Landlock and Seatbelt get the further folder, unless DSH has granted it', () => {
  const landlock = ['landlock-run', '--ro', '/', '--rw', '/work']
  expect(withFolders(landlock, ['/work', '/state'], [])).toEqual([...landlock, '--rw', '/state'])
  expect(withFolders(['sandbox-exec', '-p', '(deny file-write*)'], ['/a "b"'], []).at(-1)).toBe(
    '(deny file-write*) (allow file-write* (subpath "/a \\"b\\""))',
  )
})

test('any other runner is refused', () => {
  expect(() => withFolders(['node', 'runner.js', '--workspace', 'C:\\work'], ['C:\\state'], [])).toThrow('Use Linux')
})
