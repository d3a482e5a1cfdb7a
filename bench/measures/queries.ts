import { createArchive } from '../archive.ts'
import type { Measure } from '../lab.ts'
import { timeRequests } from '../requests.ts'

export const queries: Measure = async lab => {
  const size = lab.size({ sessions: 1000, relays: 100_000 }, { sessions: 20, relays: 6000 })
  const at = `${size.relays.toLocaleString('en-US')} relays`
  return timeRequests(await createArchive(lab, size), { at, rounds: lab.size(100, 5), limitMs: 50 })
}
