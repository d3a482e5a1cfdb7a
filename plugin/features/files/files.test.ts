import { chmodSync, copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { TestHive } from '../../core/testing/hive.ts'
import { LEDGER_FILE, openLedger } from '../../ledger/open.ts'

const DAY_MS = 24 * 60 * 60 * 1000
const NOTES = Buffer.from('The tide turns at six. 潮水六点转向。')

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'session-hive-files-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

function hiveIn(folder = newFolder()) {
  const hive = new TestHive({}, { ledger: openLedger(folder) })
  onTestFinished(async () => {
    await hive.dispose()
    hive.ledger.close()
  })
  return hive
}

async function sendFile(hive, name, content) {
  const file = await hive.files.store(name, content)
  const relayId = await hive.launch('worker', 'Read it', { files: [file.id] })
  return { ...file, relayId, path: hive.files.pathsOf(relayId, 'request')[0] }
}

const embeddedBytes = hive => hive.ledger.get('SELECT total(length(content)) AS bytes FROM files').bytes

test('a file is stored once, and a backup brings it back to disk', async () => {
  const hive = hiveIn()
  const [notes, empty] = [await sendFile(hive, '笔记.txt', NOTES), await sendFile(hive, 'empty', Buffer.alloc(0))]
  expect([readFileSync(notes.path), embeddedBytes(hive)]).toEqual([NOTES, 0])

  const folder = newFolder()
  await hive.history.backup(async copy => {
    await hive.files.addToBackup(copy)
    copyFileSync(copy, join(folder, LEDGER_FILE))
  })
  const restored = hiveIn(folder)
  expect(Buffer.from(restored.files.read(notes.id).content)).toEqual(NOTES)
  const paths = [notes, empty].flatMap(({ relayId }) => restored.files.pathsOf(relayId, 'request'))
  await expect.poll(() => [embeddedBytes(restored), ...paths.map(existsSync)]).toEqual([0, true, true])
  expect(paths.map(path => readFileSync(path))).toEqual([NOTES, Buffer.alloc(0)])
})

test('a file that was changed on disk is never given out, and sending it again mends it', async () => {
  const hive = hiveIn()
  const { id, path } = await sendFile(hive, 'notes.txt', NOTES)
  chmodSync(path, 0o600)
  writeFileSync(path, 'Something else')
  expect(() => hive.files.read(id)).toThrow('"notes.txt" was removed or changed')
  await hive.files.store('notes.txt', NOTES)
  expect(hive.files.read(id).content).toEqual(NOTES)
})

test('an upload that is not sent leaves the disk after a day, and one that was sent stays', async () => {
  const hive = hiveIn()
  const sent = await sendFile(hive, 'sent.txt', NOTES)
  const unsent = await hive.files.store('unsent.txt', NOTES)
  const path = join(hive.ledger.place.folder, 'files', unsent.id)
  expect(existsSync(path)).toBe(true)
  await hive.restart({ downMs: DAY_MS + 1 })
  await expect.poll(() => existsSync(path)).toBe(false)
  expect(hive.files.read(sent.id).content).toEqual(NOTES)
})
