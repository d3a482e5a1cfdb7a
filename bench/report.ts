import { type Comparison, type Findings, format, type Target } from './figures.ts'

function table(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map(row => row[column]?.length ?? 0)))
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`
  return [header, widths.map(width => '-'.repeat(width)), ...rows].map(line).join('\n')
}

function comparisonRows({ label, unit, series }: Comparison): string[][] {
  const first = Object.values(series)[0]?.median ?? 0
  return Object.entries(series).map(([side, { count, p25, median, p75, p95 }], index) => [
    index === 0 ? label : '',
    side,
    format(median, unit),
    count > 1 ? `${format(p25, unit)} to ${format(p75, unit)}` : '',
    count > 1 ? format(p95, unit) : '',
    String(count),
    index > 0 && median > 0 ? format(first / median, '×') : '',
  ])
}

function targetRow({ label, unit, value, limit }: Target): string[] {
  return [label, format(value, unit), format(limit, unit), value <= limit ? 'yes' : 'NO']
}

/** Markdown tables, which also read well in a terminal. */
export function report({ comparisons, targets }: Findings): string {
  const figures = ['Measure', 'Side', 'Median', 'Middle half', 'p95', 'Samples', 'First ÷ this']
  return [
    comparisons.length > 0 && table(figures, comparisons.flatMap(comparisonRows)),
    targets.length > 0 && table(['Target', 'Measured', 'At most', 'Met'], targets.map(targetRow)),
  ]
    .filter(Boolean)
    .join('\n\n')
}
