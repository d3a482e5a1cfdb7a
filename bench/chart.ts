import { type Comparison, format } from './figures.ts'

const WIDTH = 760
const MARGIN = 24
const BAR_LEFT = 110
const BAR_SPAN = 530
const ROW = 24

const STYLE = `
text { font: 13px system-ui, sans-serif; fill: #1f2328 } .title { font-weight: 600 } .note { font-size: 12px; fill: #656d76 }
.page { fill: #fff } .bar { fill: #b6bec8 } .hive { fill: #d98a0b } line { stroke: #1f2328 }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 } .note { fill: #9198a1 } .page { fill: #0d1117 } .bar { fill: #4a535e } line { stroke: #e6edf3 }
}`

const text = (x: number, y: number, content: string, kind = ''): string =>
  `<text x="${x.toFixed(1)}" y="${y}" class="${kind}">${content.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`

function panel({ label, unit, series }: Comparison, top: number): string[] {
  const longest = Math.max(...Object.values(series).map(summary => summary.p75))
  const x = (value: number): number => Math.round(BAR_LEFT + (value / longest) * BAR_SPAN)
  return [
    text(MARGIN, top, label, 'title'),
    ...Object.entries(series).flatMap(([side, { p25, median, p75 }], index) => {
      const y = top + 10 + index * ROW
      const kind = side === 'hive' ? 'hive' : 'bar'
      return [
        text(MARGIN, y + 13, side),
        `<rect x="${BAR_LEFT}" y="${y}" width="${Math.max(1, x(median) - BAR_LEFT)}" height="18" rx="3" class="${kind}"/>`,
        `<line x1="${x(p25)}" x2="${x(p75)}" y1="${y + 9}" y2="${y + 9}"/>`,
        text(x(p75) + 8, y + 13, format(median, unit)),
      ]
    }),
  ]
}

/** One panel of bars for each comparison of our plugin with another side. */
export function chart(comparisons: Comparison[], caption: string): string {
  const parts: string[] = []
  let top = MARGIN + 10
  for (const comparison of comparisons) {
    const sides = Object.keys(comparison.series)
    if (!sides.includes('hive') || sides.length < 2) continue
    parts.push(...panel(comparison, top))
    top += sides.length * ROW + 40
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${top + 36}" width="${WIDTH}" role="img">`,
    `<title>Session Hive benchmarks</title><style>${STYLE}</style>`,
    '<rect width="100%" height="100%" class="page"/>',
    ...parts,
    text(MARGIN, top, 'Shorter is better. Bars are medians, and lines span the middle half of the samples.', 'note'),
    text(MARGIN, top + 18, caption, 'note'),
    '</svg>\n',
  ].join('\n')
}
