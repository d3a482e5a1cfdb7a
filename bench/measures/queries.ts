import { createArchive } from '../archive.ts'
import { alternate, compare, type Findings, percentile, target } from '../figures.ts'
import { type Measure, timed } from '../lab.ts'
import { requestsOn } from '../requests.ts'

export const queries: Measure = async lab => {
  const size = lab.size({ sessions: 1000, relays: 100_000 }, { sessions: 20, relays: 6000 })
  const [large, small] = await Promise.all([
    createArchive(lab, size),
    createArchive(lab, { sessions: size.sessions / 10, relays: size.relays / 10 }),
  ])
  const requests = { large: await requestsOn(large), small: await requestsOn(small) }
  const relays = `${size.relays.toLocaleString('en-US')} relays`

  const comparisons: Findings['comparisons'] = []
  const p95s: { name: string; ms: number; growth: number }[] = []
  for (const name of Object.keys(requests.large)) {
    const plan = { rounds: lab.size(100, 5), warmUp: lab.size(10, 1) }
    const times = await alternate(requests, plan, side => timed(async () => side[name]?.()))
    comparisons.push(compare(`Request: ${name}`, 'ms', { [relays]: times.large, 'a tenth': times.small }))
    const ms = percentile(times.large, 95)
    p95s.push({ name, ms, growth: ms / percentile(times.small, 95) })
  }
  const slowest = p95s.reduce((worst, next) => (next.ms > worst.ms ? next : worst))
  const steepest = p95s.reduce((worst, next) => (next.growth > worst.growth ? next : worst))
  return {
    comparisons: [...comparisons, compare('Search indexing, in all', 'ms', { [relays]: [large.indexingMs] })],
    targets: [
      target(`Slowest request at ${relays}, p95 (${slowest.name})`, slowest.ms, 50, 'ms'),
      target(`Steepest request against a tenth of the data, p95 (${steepest.name})`, steepest.growth, 2, '×'),
    ],
  }
}
