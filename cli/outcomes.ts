// What the commands that wait for outcomes share.

import { Option } from 'commander'
import type { HiveClient, Relay } from '../lib/api/index.ts'
import { collect } from '../lib/api/pages.ts'
import { LIMITS } from '../lib/contract/vocabulary.ts'
import { positiveInteger } from './options.ts'

/** Timers take no more. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1

export const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'wait no longer than this; the work goes on')
    .argParser(positiveInteger)
    .implies({ wait: true })

export const timeoutSignal = (seconds: number | undefined): AbortSignal | undefined =>
  seconds ? AbortSignal.timeout(Math.min(seconds * 1000, LONGEST_TIMEOUT_MS)) : undefined

/** These replies were just shown, so they need not wait in the inbox too. Failures stay there, to be retried. */
export async function clearResults(api: HiveClient, relays: Relay[]): Promise<void> {
  const shown = new Set(relays.filter(({ reply }) => reply).map(({ id }) => id))
  const { items } = await collect(page => api.listInbox({ ...page, kind: 'result' }))
  const ids = items.filter(({ relayId }) => relayId && shown.has(relayId)).map(({ id }) => id)
  while (ids.length > 0) await api.dismissItems(ids.splice(0, LIMITS.listPage))
}
