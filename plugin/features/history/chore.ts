import { performance as eventLoop } from 'node:perf_hooks'

/** Lets a burst of relays finish before its upkeep takes any of the host's time. */
export const START_DELAY_MS = 1000
const SLICE_MS = 5
/** A relay takes many passes of the event loop. With a slice between each two, a long merge would slow it fivefold. */
const PAUSE_WHILE_BUSY_MS = 100
const BUSY_SHARE = 0.5

type Chore = { ask(): void; stop(): void }

/** Work that is done in the background, a few milliseconds at a time. Asking again while it runs changes nothing. */
export function chore(steps: () => Iterator<void>, report: (fault: unknown) => void): Chore {
  let timer: NodeJS.Timeout | undefined
  function pauseThenSlice(work: Iterator<void>, ms: number): void {
    const before = eventLoop.eventLoopUtilization()
    timer = setTimeout(() => {
      const wasBusy = eventLoop.eventLoopUtilization(before).utilization > BUSY_SHARE
      // After a long pause it goes on whatever the load, so that a host that is never idle still gets its upkeep.
      if (wasBusy && ms === SLICE_MS) pauseThenSlice(work, PAUSE_WHILE_BUSY_MS)
      else slice(work)
    }, ms).unref()
  }
  function slice(work: Iterator<void>): void {
    timer = undefined
    try {
      const until = performance.now() + SLICE_MS
      while (!work.next().done) {
        if (performance.now() < until) continue
        pauseThenSlice(work, SLICE_MS)
        return
      }
    } catch (fault) {
      report(fault)
    }
  }
  return {
    ask() {
      timer ??= setTimeout(slice, START_DELAY_MS, steps()).unref()
    },
    stop: () => clearTimeout(timer),
  }
}
