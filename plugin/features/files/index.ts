// Files that travel with a request or a reply. They are copied as they are sent, so later edits change nothing.

import { createHash, randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { RelayFile, StoredFile } from '../../../lib/contract/files.ts'
import { clip, firstChars } from '../../../lib/contract/text.ts'
import type { Feature } from '../../core/feature.ts'
import type { Snapshot } from '../../core/transaction.ts'
import type { FeatureNeeds } from '../../hive.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { findInWorkspace } from '../sessions/workspace.ts'
import { copyPathOf, removeCopiesExcept, writeCopy } from './copies.ts'
import { attachFile, contentOf, filesOf, removeUnusedFiles, storedFile, storedFiles, storeFile } from './queries.ts'

export type Files = {
  /** Stores a file. It is removed after a day unless it has been sent. */
  store(name: string, content: Uint8Array): Promise<StoredFile>
  /** Stores each path of a participant's workspace, and gives the ids. An id of a stored file passes if `ids` is set. */
  collect(sessionId: string, paths: string[] | undefined, options?: CollectOptions): Promise<string[] | undefined>
  read(id: string): StoredFile & { content: Uint8Array<ArrayBuffer> }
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
export function safeName(given: string): string {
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
    const hash = createHash('sha256').update(`${name}/`).update(content).digest('hex')
    const file = { id: `f-${hash.slice(0, 32)}`, name, bytes: content.length }
    storeFile(ledger, file, content, clock.now())
    await writeCopy(folder, file, () => content)
    return file
  }

  const pathsOf: Files['pathsOf'] = (relayId, side) =>
    filesOf(ledger, relayId).flatMap(file => (file.with === side ? copyPathOf(folder, file) : []))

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
    onRelay(_tx, relay, extras) {
      const ofFirstTry = relay.retryOf ? filesOf(ledger, relay.retryOf).filter(file => file.with === 'request') : []
      attach(relay, 'request', extras.files ?? ofFirstTry.map(file => file.id))
    },
    onReply: (_tx, request, extras) => attach(request, 'reply', extras.files),
    mailNote: noteOn('request'),
    outcomeNote: noteOn('reply'),
    showRelay(_snapshot, row, relay) {
      relay.files = filesOf(ledger, row.id)
    },
  }
  engine.use(feature)

  /** Also writes the copies that a restored backup lacks. */
  async function sweep(): Promise<void> {
    removeUnusedFiles(ledger, clock.now() - UPLOAD_KEPT_MS)
    for (const file of storedFiles(ledger))
      await writeCopy(folder, file, () => (signal.aborted ? undefined : contentOf(ledger, file.id)))
    await removeCopiesExcept(folder, id => signal.aborted || storedFile(ledger, id) !== undefined)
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
    read: id => ({ ...need(id), content: contentOf(ledger, id) as Uint8Array<ArrayBuffer> }),
  }
}
