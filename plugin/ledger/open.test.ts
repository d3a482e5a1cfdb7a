import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, onTestFinished, test } from 'vitest'
import { FORMAT, formatOf, migrate } from './migrations.ts'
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
  if (state === 'newer') expect(openLedger(folder).reason).toMatch(/format 99.*upgrade dsh-session-hive/)
  expect(readFileSync(file).equals(bytes)).toBe(true)
})

test('a ledger whose journal cannot be made is not called damaged', () => {
  const { folder, file } = place()
  openLedger(folder).close()
  mkdirSync(`${file}-wal`)
  expect(openLedger(folder)).toMatchObject({ state: 'unwritable' })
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

function inFormat1(more = '') {
  const { folder, file } = place()
  mkdirSync(folder)
  const db = new DatabaseSync(file)
  migrate(db, 1)
  db.exec(`INSERT INTO grants VALUES ('kept', 'workspace', '/from', '/to', 1); ${more}`)
  db.close()
  return { folder, file }
}

function contentsOf(file) {
  const db = new DatabaseSync(file)
  const columns = db.prepare("SELECT name FROM pragma_table_info('relays')").all()
  const contents = [
    formatOf(db),
    columns.some(({ name }) => name === 'voided'),
    db.prepare('SELECT id FROM grants').get().id,
  ]
  db.close()
  return contents
}

test('a migration keeps a private copy in the old format', () => {
  const { folder, file } = inFormat1()
  openLedger(folder).close()
  const copy = join(folder, 'ledger.format-1.sqlite')
  expect([contentsOf(file), contentsOf(copy)]).toEqual([
    [FORMAT, false, 'kept'],
    [1, true, 'kept'],
  ])
  expect(statSync(copy).mode & 0o777).toBe(0o600)
})

test('a migration that is cut halfway leaves the old format whole, and the next start does it again', () => {
  // The step makes this table late, after it has replaced the relays.
  const { folder, file } = inFormat1('CREATE TABLE uptime (inTheWay)')
  expect(openLedger(folder)).toHaveProperty('reason')
  expect(contentsOf(file)).toEqual([1, true, 'kept'])

  const db = new DatabaseSync(file)
  db.exec('DROP TABLE uptime')
  db.close()
  openLedger(folder).close()
  expect(contentsOf(file)).toEqual([FORMAT, false, 'kept'])
})

test('a start removes the copies that a crash left behind', () => {
  const { folder } = place()
  const crashed = openLedger(folder)
  writeFileSync(join(crashed.place.scratch, 'half-a-backup'), '')
  crashed.close()
  openLedger(folder).close()
  expect(readdirSync(crashed.place.scratch)).toEqual([])
})

test('a write that comes after the ledger has closed is told that the hive is off', () => {
  const ledger = openLedger(place().folder)
  ledger.close()
  expect(() => ledger.grants.add(grant('late'))).toThrow(expect.objectContaining({ code: 'HIVE_OFF' }))
})
