import { styleText } from 'node:util'
import cliTruncate from 'cli-truncate'
import stringWidth from 'string-width'
import { firstChars } from '../../lib/contract/text.ts'
import { inertLine } from './inert.ts'
import { toned } from './tones.ts'

export type Column<Row> = {
  head: string
  cell(row: Row): string | number
  /** Free text: cut at this width, and further on a narrow terminal. Other columns are never cut. */
  maxWidth?: number
  /** Left out where keeping it would cut the others. */
  spare?: true
  isState?: true
}

const GAP = '  '
const NARROWEST = 10

const spanOf = (widths: number[]): number => widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length)

/** Narrows the widest text column, a cell at a time, until the table fits or none can give more. */
function narrowed<Row>(wanted: number[], columns: Column<Row>[], room: number): number[] {
  const widths = [...wanted]
  const overflow = spanOf(wanted) - room
  for (let given = 0; given < overflow; given++) {
    const yielding = widths.map((width, index) => (columns[index]?.maxWidth ? width : 0))
    const widest = Math.max(...yielding)
    if (widest <= NARROWEST) break
    widths[yielding.indexOf(widest)] = widest - 1
  }
  return widths
}

/** Aligned by the cells that characters take on screen, so Chinese text and emoji line up. */
export function table<Row>(rows: Row[], columns: Column<Row>[], room: number): string {
  const texts = columns.map(({ head, cell }) => [
    head,
    ...rows.map(row => inertLine(firstChars(String(cell(row)), 400))),
  ])
  const wanted = texts.map((cells, index) =>
    Math.min(
      cells.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0),
      columns[index]?.maxWidth ?? Infinity,
    ),
  )
  const needed = columns.filter(({ spare }) => !spare)
  if (spanOf(wanted) > room && needed.length < columns.length) return table(rows, needed, room)

  const laidOut = narrowed(wanted, columns, room).map((width, index) =>
    (texts[index] ?? []).map((whole, line) => {
      const text = cliTruncate(whole, width)
      const styled = line === 0 ? styleText('dim', text) : columns[index]?.isState ? toned(text) : text
      return styled + ' '.repeat(Math.max(0, width - stringWidth(text)))
    }),
  )
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    laidOut
      .map(cells => cells[line])
      .join(GAP)
      .trimEnd(),
  ).join('\n')
}

/** Names and values, one pair a line. Empty values are left out. */
export function facts(pairs: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(pairs).filter(([, value]) => (value ?? '') !== '')
  const width = Math.max(...given.map(([name]) => name.length))
  return given
    .map(([name, value]) => `${styleText('dim', name.padEnd(width))}${GAP}${inertLine(String(value))}`)
    .join('\n')
}
