// Results go to standard output and everything else to standard error, so that a pipe gets only results.

import { styleText } from 'node:util'
import cliTruncate from 'cli-truncate'
import type { List } from '../../lib/api/index.ts'
import { inertJson, inertLine } from './inert.ts'
import { type Column, table } from './table.ts'

const CLEAR_LINE = '\r\x1b[K'
let shownProgress = ''

function write(stream: NodeJS.WriteStream, text: string): void {
  progress('')
  stream.write(`${text}\n`)
}

/** Takes text that is already inert. */
export const print = (text: string): void => write(process.stdout, text)

export const printJson = (value: unknown): void => print(inertJson(value, 2))

export const note = (line: string): void => write(process.stderr, inertLine(line))

/** Takes text that is already inert, and keeps its lines. */
export const noteLines = (text: string): void => write(process.stderr, text)

/** A terminal keeps one line up to date, and the next output clears it. A log gets a line for each change. */
export function progress(line: string): void {
  if (line === shownProgress) return
  shownProgress = line
  const stream = process.stderr
  if (stream.isTTY) {
    stream.write(CLEAR_LINE + styleText('dim', cliTruncate(inertLine(line), (stream.columns || 80) - 1), { stream }))
  } else if (line) {
    stream.write(`${inertLine(line)}\n`)
  }
}

export function printList<Item>(
  list: List<Item>,
  view: { json: boolean; columns: Column<Item>[]; empty: string },
): void {
  if (view.json) printJson(list)
  else if (list.items.length === 0) note(view.empty)
  else {
    print(table(list.items, view.columns, process.stdout.columns || Infinity))
    if (list.nextCursor) note(`These are the first ${list.items.length}. Raise --limit for more.`)
  }
}
