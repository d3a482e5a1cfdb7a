import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { LEDGER_FILE, openLedger } from './open.ts'

function place() {
  const home = mkdtempSync(join(tmpdir(), 'hive-ledger-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  const folder = join(home, 'session-hive')
  return { folder, file: join(folder, LEDGER_FILE) }
}

const grant = id => ({ id, kind: 'workspace', source: `/from/${id}`, destination: '/to', createdAt: 1 })

test('the ledger is readable by its owner alone, and has one owner at a time', () => {
  const { folder, file } = place()
  const first = openLedger(folder)
  first.grants.add(grant('kept'))
  expect([folder, file, `${file}-wal`].map(path => statSync(path).mode & 0o777)).toEqual([0o700, 0o600, 0o600])
  expect(openLedger(folder)).toMatchObject({ state: 'locked' })
  first.close()

  const second = openLedger(folder)
  expect(second.grants.all().map(({ id }) => id)).toEqual(['kept'])
  second.close()
})

test.each([
  ['newer', bytes => bytes.writeUInt32BE(99, 60)],
  ['damaged', bytes => bytes.fill(0xab, 0, 64)],
  ['damaged', bytes => bytes.fill(0xab, 8192, 20_000)],
])('a %s ledger is left untouched', (state, spoil) => {
  const { folder, file } = place()
  openLedger(folder).close()
  const bytes = readFileSync(file)
  spoil(bytes)
  writeFileSync(file, bytes)
  expect(openLedger(folder)).toMatchObject({ state, reason: expect.stringContaining('left untouched') })
  expect(readFileSync(file).equals(bytes)).toBe(true)
})

test('on a full disk nothing of a commit is stored, done or announced, and writing works again once there is room', () => {
  const ledger = openLedger(place().folder)
  const heard = []
  ledger.onChange(changes => heard.push(...changes))
  ledger.db.exec('PRAGMA max_page_count = 1')
  const write = () =>
    ledger.transaction(() => {
      ledger.grants.add(grant('small'))
      ledger.afterCommit(() => heard.push('effect'))
      ledger.grants.add(grant('x'.repeat(100_000)))
    })
  expect(write).toThrow(expect.objectContaining({ code: 'LEDGER_UNWRITABLE' }))
  expect([ledger.grants.all(), heard]).toEqual([[], []])
  expect(ledger.writeFault).toContain('Free disk space')

  ledger.db.exec('PRAGMA max_page_count = 100000')
  write()
  expect(ledger.grants.all()).toHaveLength(2)
  expect(ledger.writeFault).toBeNull()
  ledger.close()
})
