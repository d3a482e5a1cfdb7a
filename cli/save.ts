import { createWriteStream, existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { messageOf } from '../lib/contract/errors.ts'
import { Failure } from './failure.ts'

type Content = AsyncIterable<Uint8Array> | string[]

/** Writes a file that only its owner can read. It appears whole or not at all. Gives its size. */
export async function save(
  path: string,
  force: boolean | undefined,
  fetchContent: () => Promise<Content>,
): Promise<number> {
  if (!force && existsSync(path)) throw new Failure(`${path} exists. Choose another name, or replace it with --force.`)
  const content = await fetchContent()
  const partial = `${path}.${process.pid}.partial`
  const file = createWriteStream(partial, { mode: 0o600, flags: 'wx', flush: true })
  try {
    await pipeline(content, file)
    await rename(partial, path)
    return file.bytesWritten
  } catch (cause) {
    await Promise.allSettled([rm(partial)])
    throw new Failure(
      `${path} was not written (${messageOf(cause)}). Check the folder and that DSH runs, then try again.`,
    )
  }
}
