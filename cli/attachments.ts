import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { HiveClient } from '../lib/api/index.ts'
import { messageOf } from '../lib/contract/errors.ts'
import { misuse } from './failure.ts'

/** Uploads files of this machine, and gives their ids. */
export async function uploadAll(api: HiveClient, paths: string[] | undefined): Promise<string[] | undefined> {
  if (!paths) return undefined
  const { maxFileBytes } = (await api.health()).limits
  const ids: string[] = []
  for (const path of paths) {
    const unreadable = (fault: unknown): never => {
      throw misuse(`${JSON.stringify(path)} cannot be attached (${messageOf(fault)}). Name a file that you can read.`)
    }
    if ((await stat(path).catch(unreadable)).size > maxFileBytes) {
      throw misuse(
        `${JSON.stringify(path)} is larger than ${maxFileBytes} bytes (maxFileBytes). Attach a smaller file.`,
      )
    }
    ids.push((await api.uploadFile(basename(path), await readFile(path).catch(unreadable))).id)
  }
  return ids
}
