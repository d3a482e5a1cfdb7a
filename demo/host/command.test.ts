import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { findDsh, PACKAGE_ROOT } from './command.ts'

test('DSH_BIN takes a command, an installation, a package or a checkout, and says when a checkout is not built', () => {
  const pinned = findDsh(PACKAGE_ROOT)
  expect([findDsh(pinned), findDsh(join(pinned, '../..'))]).toEqual([pinned, pinned])

  const checkout = mkdtempSync(join(tmpdir(), 'checkout '))
  onTestFinished(() => rmSync(checkout, { recursive: true }))
  mkdirSync(join(checkout, 'apps/cli/lib'), { recursive: true })
  expect(() => findDsh(checkout)).toThrow('a checkout that is built')
  writeFileSync(join(checkout, 'apps/cli/lib/bin.js'), '')
  expect(findDsh(checkout)).toBe(join(checkout, 'apps/cli/lib/bin.js'))
})
