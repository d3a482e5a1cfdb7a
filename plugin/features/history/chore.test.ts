import { performance } from 'node:perf_hooks'
import { afterEach, expect, test, vi } from 'vitest'
import { chore, START_DELAY_MS } from './chore.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test.each([
  ['an idle host gives it a slice after each short pause', 0, 201],
  ['a busy host gives it few slices, but never none', 1, 10],
])('%s', (_name, utilization, slices) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ utilization })
  let steps = 0
  function* fillSlices() {
    for (;;) {
      steps++
      now += 5
      yield
    }
  }
  const work = chore(fillSlices, expect.unreachable)
  work.ask()
  vi.advanceTimersByTime(START_DELAY_MS + 1000)
  work.stop()
  expect(steps).toBe(slices)
})
