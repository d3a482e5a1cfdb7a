// A model reads a file by path, so the content of each stored file lies on disk, and only there.

import { createHash, randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import type { StoredFile } from '../../../lib/contract/files.ts'

export const pathOf = (folder: string, { id, name }: StoredFile): string => join(folder, id, name)

/** The same file has the same id, however often it is sent. */
export const idOf = (name: string, content: Uint8Array): string =>
  `f-${createHash('sha256').update(`${name}/`).update(content).digest('hex').slice(0, 32)}`

/** Undefined where something removed or changed the file. */
export function readContent(folder: string, file: StoredFile): Uint8Array<ArrayBuffer> | undefined {
  const path = pathOf(folder, file)
  const content = existsSync(path) ? readFileSync(path) : undefined
  return content && idOf(file.name, content) === file.id ? content : undefined
}

/** A new name survives a power cut only once its folder is synced. Windows cannot sync one, and needs not. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return
  const folder = await open(path)
  await folder.sync().finally(() => folder.close())
}

/** The file appears whole or not at all. */
export async function writeContent(folder: string, file: StoredFile, content: Uint8Array): Promise<void> {
  if (readContent(folder, file)) return
  const path = pathOf(folder, file)
  const partial = join(dirname(path), `.${randomUUID()}`)
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    await writeFile(partial, content, { mode: 0o400, flush: true })
    await rename(partial, path)
    await Promise.all([dirname(path), folder].map(syncFolder))
  } catch (cause) {
    await rm(partial, { force: true })
    const message = `${JSON.stringify(file.name)} cannot be stored (${messageOf(cause)}). Free disk space in DSH's home, then try again.`
    throw new HiveError('LEDGER_UNWRITABLE', message, { cause })
  }
}

export const idsOnDisk = async (folder: string): Promise<string[]> => (existsSync(folder) ? readdir(folder) : [])

export const removeContent = (folder: string, id: string): Promise<void> =>
  rm(join(folder, id), { recursive: true, force: true })
