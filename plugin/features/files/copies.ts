// A model reads a file by path, so each stored file has a copy on disk. The ledger's is the one that counts.

import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import type { StoredFile } from '../../../lib/contract/files.ts'

export const copyPathOf = (folder: string, { id, name }: StoredFile): string => join(folder, id, name)

/** A copy appears whole or not at all. */
export async function writeCopy(
  folder: string,
  file: StoredFile,
  content: () => Uint8Array | undefined,
): Promise<void> {
  const path = copyPathOf(folder, file)
  const bytes = existsSync(path) ? undefined : content()
  if (!bytes) return
  const partial = join(dirname(path), `.${randomUUID()}`)
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    await writeFile(partial, bytes, { mode: 0o400 })
    await rename(partial, path)
  } catch (cause) {
    await rm(partial, { force: true })
    const message = `${JSON.stringify(file.name)} cannot be stored (${messageOf(cause)}). Free disk space in DSH's home, then try again.`
    throw new HiveError('LEDGER_UNWRITABLE', message, { cause })
  }
}

export async function removeCopiesExcept(folder: string, isKept: (id: string) => boolean): Promise<void> {
  for (const id of existsSync(folder) ? await readdir(folder) : []) {
    if (!isKept(id)) await rm(join(folder, id), { recursive: true, force: true })
  }
}
