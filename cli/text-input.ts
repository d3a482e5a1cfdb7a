import { createReadStream, fstatSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { messageOf } from '../lib/contract/errors.ts'
import { Failure, misuse } from './failure.ts'
import { note } from './terminal/output.ts'

/** Reads a task as the same text however it was saved: without a BOM, with LF line ends and no final line break. */
export async function readText(
  source: Readable,
  name: string,
  maxBytes: number,
  tooLarge = `The text of ${name} is over the limit of ${maxBytes} bytes. Send the file's path in its place.`,
): Promise<string> {
  const chunks: Buffer[] = []
  let bytes = 0
  try {
    for await (const chunk of source) {
      chunks.push(chunk)
      bytes += chunk.length
      // With CRLF, a text within the limit is at most twice as long. The host checks the exact size.
      if (bytes > 2 * maxBytes + 8) break
    }
  } catch (cause) {
    throw new Failure(`Cannot read ${name} (${messageOf(cause)}). Check the path.`)
  }
  if (bytes > 2 * maxBytes + 8) throw new Failure(tooLarge)
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
    return text.replace(/\r\n?/g, '\n').trimEnd()
  } catch {
    throw new Failure(
      `The text of ${name} is not UTF-8. Save it as UTF-8. Windows PowerShell's > writes UTF-16, so there use "| Out-File -Encoding utf8".`,
    )
  }
}

type Sources = { argument: string | undefined; file: string | undefined }

/** The argument, then the file. Standard input stands in for `-`, and is read where neither is given. */
export async function textFrom({ argument, file }: Sources, maxBytes: () => Promise<number>): Promise<string> {
  const typed = argument === '-' ? undefined : argument
  if (typed !== undefined && file === undefined) {
    // Reading it unasked would swallow the input of a shell loop around this command.
    if (fstatSync(0).isFIFO()) note('Standard input is not sent. Add -f - to send it after the text.')
    return typed
  }
  if ((argument ?? file) === undefined && process.stdin.isTTY) {
    throw misuse('There is no text to send. Give it as an argument, with --file, or on standard input.')
  }
  const limit = await maxBytes()
  const read = await (file === undefined || file === '-'
    ? readText(process.stdin, 'standard input', limit)
    : readText(createReadStream(file), file, limit))
  return typed === undefined ? read : `${typed}\n\n${read}`
}
