import { isUtf8 } from 'node:buffer'
import { constants, open, realpath, stat } from 'node:fs/promises'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'

export type WorkspaceFile = { path: string; bytes: number; read(): Promise<Buffer> }

function isInside(root: string, path: string): boolean {
  const way = relative(root, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** Finds `name` from the folder `from`. Where it really lies, after every symlink, must be inside `workspace`. */
export async function findInWorkspace(workspace: string, from: string, name: string): Promise<WorkspaceFile> {
  const quoted = JSON.stringify(name)
  const unreadable = (cause: NodeJS.ErrnoException): never => {
    const why = cause.code === 'ENOENT' ? 'does not exist' : `cannot be read (${cause.code})`
    throw new HiveError('NOT_FOUND', `${quoted} ${why}. Check the path, which is taken from ${from}.`, { cause })
  }
  const [root, path] = await Promise.all([realpath(workspace), realpath(resolve(from, name))]).catch(unreadable)
  if (!isInside(root, path)) {
    throw new HiveError('FORBIDDEN', `${quoted} leads outside the workspace ${workspace}. Copy the file into it.`)
  }
  const facts = await stat(path).catch(unreadable)
  if (!facts.isFile()) throw new HiveError('INVALID_ARGUMENT', `${quoted} is not a regular file. Name a file.`)

  /** A session can swap a link in after the checks above, so what was opened is checked again. */
  async function read(): Promise<Buffer> {
    const handle = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch(unreadable)
    try {
      const [opened, where] = await Promise.all([handle.stat(), realpath(path).catch(unreadable)])
      if (where !== path || opened.ino !== facts.ino || opened.dev !== facts.dev) {
        throw new HiveError('FORBIDDEN', `${quoted} was replaced while it was read. Try again.`)
      }
      const { buffer, bytesRead } = await handle.read(Buffer.alloc(facts.size))
      return buffer.subarray(0, bytesRead)
    } finally {
      await handle.close()
    }
  }
  return { path, bytes: facts.size, read }
}

export async function readText(file: WorkspaceFile, name: string): Promise<string> {
  const bytes = await file.read()
  // UTF-16 with no BOM can be valid UTF-8, but has a zero among the bytes of its first character.
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return new TextDecoder().decode(bytes)
  const message = `${JSON.stringify(name)} is not UTF-8 text. It may be UTF-16 or GBK. Save it as UTF-8.`
  throw new HiveError('INVALID_ARGUMENT', message)
}
