// A DSH home in the middle of its work, as files that are small enough to commit.

import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { brotliCompressSync, brotliDecompressSync, constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

export const fixtureOf = (format: number) => join(import.meta.dirname, `format-${format}/open-work`)

/** A session's log names its folder for good, so these are the same on every machine. They stay empty. */
export const WORKSPACES = { project: '/tmp/session-hive-fixture/project', other: '/tmp/session-hive-fixture/other' }

/** What the fixtures hold from format 2 on, each with an idempotency key. */
export const PLAN = {
  name: 'nightly',
  budget: 5,
  pools: { coders: { cwd: WORKSPACES.project, size: 1 } },
  tasks: [
    { id: 'port', to: 'pool:coders', text: 'Port the parser' },
    { id: 'test', to: 'pool:coders', text: 'Test the parser' },
    { id: 'review', to: 'Reviewer', text: 'Review the parser', after: ['port', 'test'] },
  ],
}
export const REVIEWER = { title: 'Reviewer', cwd: WORKSPACES.project }
export const AGENT = { name: 'Codex', cwd: WORKSPACES.project }
export const KEY = { idempotencyKey: 'first' }
export const NOTES = 'The tide turns at six.'

export function createWorkspaces() {
  for (const folder of Object.values(WORKSPACES)) mkdirSync(folder, { recursive: true })
}

export const save = (fixture: string, name: string, content: Uint8Array | string) =>
  writeFileSync(join(fixture, `${name}.br`), brotliCompressSync(content))

export const load = (fixture: string, name: string) => brotliDecompressSync(readFileSync(join(fixture, `${name}.br`)))

export function put(path: string, content: Uint8Array | string) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
}

// DSH stores a log as a row of Zstandard frames, of which the first holds the header line alone.

function unpackLog(bytes: Buffer): string {
  if (bytes.length === 0) return ''
  const { buffer, engine } = zstdDecompressSync(bytes, { info: true })
  return buffer.toString() + unpackLog(bytes.subarray(engine.bytesWritten))
}

function packLog(text: string) {
  const headerEnd = text.indexOf('\n') + 1
  const params = { [constants.ZSTD_c_checksumFlag]: 1 }
  return Buffer.concat(
    [text.slice(0, headerEnd), text.slice(headerEnd)].map(part => zstdCompressSync(part, { params })),
  )
}

const isLog = (path: string) => path.endsWith('.zstd')

/** DSH's own session logs and workspace list, as text by path. */
export function readSessions(home: string): Record<string, string> {
  const paths = globSync(['sessions/*/*/session.jsonl.zstd', 'storages/workspace.json'], { cwd: home })
  const textOf = (path: string, bytes: Buffer) => (isLog(path) ? unpackLog(bytes) : bytes.toString())
  return Object.fromEntries(paths.map(path => [path, textOf(path, readFileSync(join(home, path)))]))
}

export function writeSessions(home: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) put(join(home, path), isLog(path) ? packLog(text) : text)
}
