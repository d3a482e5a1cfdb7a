import { createWriteStream, statSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { messageOf } from '../lib/contract/errors.ts'
import { Failure } from './failure.ts'

type Content = AsyncIterable<Uint8Array> | string[]

/** The system's own message would name the partial file, which the person never asked for. */
function whyUnwritten(cause: unknown): string {
  const { syscall, code } = cause as NodeJS.ErrnoException
  // Windows does not replace a file while a program has it open.
  if (syscall === 'rename' && (code === 'EPERM' || code === 'EBUSY')) {
    return `(${code}). Another program may have it open. Close it there, or choose another name.`
  }
  return syscall
    ? `(${code}). Check that its folder can be written and has room.`
    : `(${messageOf(cause)}). Check that DSH runs, then try again.`
}

/** Writes a file that only its owner can read, and its folder if need be. It appears whole or not at all. Gives its size. */
export async function save(
  path: string,
  force: boolean | undefined,
  fetchContent: () => Promise<Content>,
): Promise<number> {
  const existing = statSync(path, { throwIfNoEntry: false })
  if (existing?.isDirectory()) throw new Failure(`${path} is a folder. Add a name for the file.`)
  if (existing && !force) throw new Failure(`${path} exists. Choose another name, or replace it with --force.`)
  const content = await fetchContent()
  const partial = `${path}.${process.pid}.partial`
  try {
    await mkdir(dirname(path), { recursive: true })
    const file = createWriteStream(partial, { mode: 0o600, flags: 'wx', flush: true })
    await pipeline(content, file)
    await rename(partial, path)
    return file.bytesWritten
  } catch (cause) {
    await Promise.allSettled([rm(partial)])
    throw new Failure(`${path} was not written ${whyUnwritten(cause)}`)
  }
}
