// Days, in the host's time zone.

export function dayOf(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000
  return new Date(time - offsetMs).toISOString().slice(0, 10)
}

export const nextMidnight = (time: number): number => new Date(time).setHours(24, 0, 0, 0)

export const lastMidnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0)
