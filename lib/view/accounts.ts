import type { Phase, Relay } from '../contract/relays.ts'

export type Times = Record<Phase, number>

/** The time spent in each phase, the one that is still running included, summed over the relays. */
export function timesOf(relays: readonly Relay[], now: number): Times {
  const times: Times = { queued: 0, working: 0, waiting: 0, person: 0 }
  for (const { usage, timeline, endedAt } of relays) {
    times.queued += usage.queuedMs
    times.working += usage.workingMs
    times.waiting += usage.waitingMs
    times.person += usage.personMs
    const running = endedAt === null ? timeline.at(-1) : undefined
    if (running) times[running.phase] += Math.max(0, now - running.since)
  }
  return times
}
