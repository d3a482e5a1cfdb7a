// The sessions' logs as DSH stored them. Its API would take a second for each of hundreds.

import { globSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { type Line, linesOfLog } from '../conversation.ts'

type Frame = { buffer: Buffer; engine: { bytesWritten: number } }

/** Each write is a frame of its own. The last may have been cut by a kill. */
function textOf(bytes: Buffer): string {
  const parts: Buffer[] = []
  for (let at = 0; at < bytes.length; ) {
    try {
      const { buffer, engine } = zstdDecompressSync(bytes.subarray(at), { info: true }) as unknown as Frame
      parts.push(buffer)
      at += engine.bytesWritten
    } catch {
      break
    }
  }
  return Buffer.concat(parts).toString()
}

/** By session. Read them while the host is off. */
export function storedLogs(home: string): [string, Line[]][] {
  return globSync('sessions/*/*/session.jsonl.zstd', { cwd: home }).map(path => {
    const rows = textOf(readFileSync(join(home, path)))
      .split('\n')
      .slice(1, -1)
    return [basename(dirname(path)), linesOfLog(rows.map(row => JSON.parse(row)).filter(event => event.data))]
  })
}
