import { expect, test } from 'vitest'
import { LIMITS } from '../../lib/contract/vocabulary.ts'
import { withPhase } from './timeline.ts'

test('a timeline stays within its limit, and keeps its start, its first work, its long phases and its end', () => {
  const all = [
    { phase: 'queued', since: 0 },
    { phase: 'working', since: 5 },
  ]
  for (let step = 0, since = 6; step < 2000; step++) {
    all.push({ phase: step === 500 ? 'person' : step % 2 ? 'working' : 'waiting', since })
    since += step === 500 ? 3_600_000 : 10
  }
  const night = all.find(({ phase }) => phase === 'person')
  // The second was stored whole by a release that had no limit.
  for (const timeline of [all.reduce(withPhase, []), withPhase(all.slice(0, -1), all.at(-1))]) {
    expect(timeline.length).toBeLessThanOrEqual(LIMITS.timelinePhases)
    expect(timeline.slice(0, 2)).toEqual(all.slice(0, 2))
    expect(timeline).toContain(night)
    expect(timeline.slice(-10)).toEqual(all.slice(-10))
  }
})
