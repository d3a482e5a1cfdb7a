export type Unit = 'ms' | 'kB' | 'MB' | 'wakes' | 'checks' | '×' | '%'

export interface Summary {
  count: number
  p25: number
  median: number
  p75: number
  p95: number
}

/** Samples of one quantity, for each side or size that it was taken on. */
export interface Comparison {
  label: string
  unit: Unit
  series: Record<string, Summary>
}

/** One number, and the most that it may be. */
export interface Target {
  label: string
  unit: Unit
  value: number
  limit: number
}

export interface Findings {
  comparisons: Comparison[]
  targets: Target[]
}

/** Interpolates between the two nearest samples. */
export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const position = (percent / 100) * (sorted.length - 1)
  const below = sorted[Math.floor(position)]
  const above = sorted[Math.ceil(position)]
  if (below === undefined || above === undefined) throw new Error('A measure took no samples')
  return below + (above - below) * (position % 1)
}

export const median = (samples: readonly number[]): number => percentile(samples, 50)

export function summarize(samples: readonly number[]): Summary {
  const at = (percent: number): number => percentile(samples, percent)
  return { count: samples.length, p25: at(25), median: at(50), p75: at(75), p95: at(95) }
}

export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  map: (value: From) => To,
): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, map(value)])) as Record<Key, To>
}

export function compare(label: string, unit: Unit, samples: Record<string, number[]>): Comparison {
  return { label, unit, series: mapValues(samples, summarize) }
}

export const target = (label: string, value: number, limit: number, unit: Unit): Target => ({
  label,
  unit,
  value,
  limit,
})

export function format(value: number, unit: Unit): string {
  const number = value.toLocaleString(
    'en-US',
    Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  )
  return unit === '×' ? `${number}×` : `${number} ${value === 1 && unit === 'wakes' ? 'wake' : unit}`
}

/**
 * Samples every side once a round, and turns the order each round so that drift falls on all alike.
 * The first `warmUp` rounds are thrown away.
 */
export async function alternate<Name extends string, Side, Sample>(
  sides: Record<Name, Side>,
  { rounds, warmUp }: { rounds: number; warmUp: number },
  sample: (side: Side, round: number) => Promise<Sample>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(sides) as Name[]
  const samples = mapValues(sides, (): Sample[] => [])
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const name of names) {
      const taken = await sample(sides[name], round)
      if (round >= warmUp) samples[name].push(taken)
    }
    names.push(...names.splice(0, 1))
  }
  return samples
}
