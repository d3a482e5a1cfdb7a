// Files that travel with a request or a reply. They are copied as they are sent, so later edits change nothing.

import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { setImmediate as yieldToHost } from 'node:timers/promises'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { RelayFile, StoredFile } from '../../../lib/contract/files.ts'
import { clip, firstChars } from '../../../lib/contract/text.ts'
import { KeyedMutex } from '../../core/mutex.ts'
import type { Feature, Snapshot } from '../../core/transaction.ts'
import { amendBackup } from '../../ledger/backup.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { FeatureNeeds } from '../needs.ts'
import { findInWorkspace } from '../sessions/workspace.ts'
import { idOf, idsOnDisk, pathOf, readContent, removeContent, writeContent } from './disk.ts'
import {
  attachFile,
  dropEmbeddedContent,
  embedContent,
  embeddedContent,
  embeddedFiles,
  filesOf,
  filesOnDisk,
  removeUnusedFiles,
  storedFile,
  storeFile,
} from './queries.ts'

export type Files = {
  /** Stores a file. It is removed after a day unless it has been sent. */
  store(name: string, content: Uint8Array): Promise<StoredFile>
  /** Stores each path of a participant's workspace, and gives the ids. An id of a stored file passes if `ids` is set. */
  collect(sessionId: string, paths: string[] | undefined, options?: CollectOptions): Promise<string[] | undefined>
  read(id: string): StoredFile & { content: Uint8Array<ArrayBuffer> }
  /** Puts the files' content into a copy of the ledger, so that a backup is one file. */
  addToBackup(path: string): Promise<void>
  /** Where a model can read a relay's files. */
  pathsOf(relayId: string, side: RelayFile['with']): string[]
  /** Its notes name paths on this host, so they stay out of what goes to another. */
  feature: Feature
}

type CollectOptions = { from?: string | undefined; ids?: boolean }

const UPLOAD_KEPT_MS = 24 * 60 * 60 * 1000
const SWEEP_EVERY_MS = 60 * 60 * 1000
/** Four bytes each stay within the 255 that file systems allow. */
const NAME_CHARS = 60
const FILE_ID = /^f-[\da-f]{32}$/

/** A name that is one harmless part of a path on any system. A long one keeps its ending. */
function safeName(given: string): string {
  const last = given.split(/[\\/]/).findLast(part => part.trim()) ?? ''
  const name = last
    .toWellFormed()
    .replace(/[\p{Cc}\p{Cf}<>:"|?*]/gu, '_')
    .trim()
  if (/^\.*$/.test(name)) return 'file'
  if (Buffer.byteLength(name) <= 4 * NAME_CHARS) return name
  return `${firstChars(name, NAME_CHARS - 12)}…${[...name].slice(-10).join('')}`
}

export function createFiles({ ledger, config, engine, sessions, report }: FeatureNeeds): Files {
  const { clock, signal } = engine
  const folder = ledger.place
    ? join(ledger.place.folder, 'files')
    : join(tmpdir(), `session-hive-files-${randomUUID()}`)
  /** By a file's id, so that a sweep never removes a file that is being stored again. */
  const mutex = new KeyedMutex()

  function checkSize(name: string, bytes: number): void {
    if (bytes <= config.maxFileBytes) return
    const message = `${JSON.stringify(name)} has ${bytes} bytes, and the limit is ${config.maxFileBytes} (maxFileBytes). Send a smaller file, or a part of it.`
    throw new HiveError('TOO_LARGE', message)
  }

  function need(id: string): StoredFile {
    const file = storedFile(ledger, id)
    if (file) return { ...file }
    throw new HiveError(
      'NOT_FOUND',
      `There is no file ${JSON.stringify(clip(id, 80))}. An upload that is not sent lasts a day: upload it again.`,
      { details: { reason: 'NO_FILE' } },
    )
  }

  async function store(given: string, content: Uint8Array): Promise<StoredFile> {
    const name = safeName(given)
    checkSize(name, content.length)
    const file = { id: idOf(name, content), name, bytes: content.length }
    await mutex.run(file.id, async () => {
      await writeContent(folder, file, content)
      storeFile(ledger, file, clock.now())
    })
    return file
  }

  const pathsOf: Files['pathsOf'] = (relayId, side) =>
    filesOf(ledger, relayId).flatMap(file => (file.with === side ? pathOf(folder, file) : []))

  const noteOn =
    (side: RelayFile['with']) =>
    (_snapshot: Snapshot, relay: RelayRow): string | undefined => {
      const lines = pathsOf(relay.id, side).map(path => `- ${JSON.stringify(path)}`)
      return lines.length > 0 ? `Files that came with it, as read-only copies:\n${lines.join('\n')}` : undefined
    }

  function attach(relay: RelayRow, side: RelayFile['with'], ids: string[] = []): void {
    for (const id of ids) attachFile(ledger, relay.id, side, need(id).id)
  }

  const feature: Feature = {
    on: {
      'task.created'(_tx, relay, extras) {
        const ofFirstTry = relay.retryOf ? filesOf(ledger, relay.retryOf).filter(file => file.with === 'request') : []
        attach(relay, 'request', extras.files ?? ofFirstTry.map(file => file.id))
      },
      'task.replying': (_tx, request, extras) => attach(request, 'reply', extras.files),
    },
    mailNote: noteOn('request'),
    outcomeNote: noteOn('reply'),
    showRelay(_snapshot, row, relay) {
      relay.files = filesOf(ledger, row.id)
    },
  }
  engine.use(feature)

  async function moveToDisk(file: StoredFile): Promise<void> {
    const content = signal.aborted ? undefined : embeddedContent(ledger, file.id)
    if (content) await writeContent(folder, file, content)
    if (!signal.aborted) dropEmbeddedContent(ledger, file.id)
  }

  async function removeIfUnlisted(id: string): Promise<void> {
    if (!signal.aborted && !storedFile(ledger, id)) await removeContent(folder, id)
  }

  async function sweep(): Promise<void> {
    removeUnusedFiles(ledger, clock.now() - UPLOAD_KEPT_MS)
    for (const file of embeddedFiles(ledger)) await mutex.run(file.id, () => moveToDisk(file))
    for (const id of await idsOnDisk(folder)) await mutex.run(id, () => removeIfUnlisted(id))
  }

  let stopSweeping = (): void => {}
  function sweepNowAndLater(): void {
    sweep().catch(report)
    stopSweeping = clock.after(SWEEP_EVERY_MS, sweepNowAndLater)
  }
  sweepNowAndLater()
  signal.addEventListener('abort', () => {
    stopSweeping()
    if (!ledger.place) rmSync(folder, { recursive: true, force: true })
  })

  return {
    feature,
    store,
    pathsOf,
    async collect(sessionId, paths, { from, ids = false } = {}) {
      if (!paths?.length) return undefined
      const stored: string[] = []
      for (const path of paths) {
        if (ids && FILE_ID.test(path)) {
          stored.push(need(path).id)
          continue
        }
        const { cwd } = await sessions.resolve(sessionId)
        const file = await findInWorkspace(cwd, from ?? cwd, path)
        checkSize(path, file.bytes)
        stored.push((await store(basename(path), await file.read())).id)
      }
      return stored
    },
    read(id) {
      const file = need(id)
      const content = readContent(folder, file) ?? embeddedContent(ledger, id)
      if (content) return { ...file, content }
      const message = `${JSON.stringify(file.name)} was removed or changed at ${pathOf(folder, file)}. Send it again, or restore a backup.`
      throw new HiveError('NOT_FOUND', message)
    },
    addToBackup: path =>
      amendBackup(path, async copy => {
        for (const file of filesOnDisk(copy)) {
          const content = readContent(folder, file)
          if (content) embedContent(copy, file.id, content)
          await yieldToHost()
        }
      }),
  }
}
