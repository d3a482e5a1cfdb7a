import { HiveError } from './errors.ts'
import { clip } from './text.ts'

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }
const SPAN = /^(\d+(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)$/
const DATE = /^(\d{4}-\d\d-\d\d)(?:[t ](\d\d:\d\d.*))?$/
/** A shorter number is a span whose unit was forgotten. */
const EPOCH_MS = /^(0|\d{12,15})$/

/** `Date` would take 30 February for a day in March. */
const isInCalendar = (day: string): boolean => new Date(day).getUTCDate() === Number(day.slice(-2))

function read(text: string, now: number): number {
  const [, count, unit] = SPAN.exec(text) ?? []
  if (unit) return Math.max(0, Math.round(now - Number(count) * UNIT_MS[unit[0] as keyof typeof UNIT_MS]))
  const [, day, time = '00:00'] = DATE.exec(text) ?? []
  if (day) return isInCalendar(day) ? Date.parse(`${day}T${time.toUpperCase()}`) : Number.NaN
  return EPOCH_MS.test(text) ? Number(text) : Number.NaN
}

/** The time that a `since` names. A date without a zone is in the host's. */
export function startOf(since: string, now: number): number {
  const time = read(since.normalize('NFKC').trim().toLowerCase(), now)
  if (!Number.isNaN(time)) return time
  throw new HiveError(
    'INVALID_ARGUMENT',
    `"since" cannot be ${JSON.stringify(clip(since, 40))}. Give a span such as 30m, 12h or 7d, or a date such as 2026-03-01.`,
  )
}
