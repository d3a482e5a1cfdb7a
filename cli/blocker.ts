// Why work waits, in the dashboard's words, with the command that leads on.

import { createTranslator } from 'use-intl/core'
import type { Relay, Session } from '../lib/api/index.ts'
import { relays } from '../lib/messages/relays.ts'
import { type BlockerWords, describeWait, type Wait, waitAt } from '../lib/view/blockers.ts'

const words = createTranslator({ locale: 'en', messages: relays.blocker }) as BlockerWords

function hintFor({ blocker }: Wait): string {
  if (blocker?.reason === 'person') return ` It waits for you: see "session-hive inbox ${blocker.itemId}".`
  if (blocker?.reason === 'silent') return ` See "session-hive inbox ${blocker.itemId}".`
  const [first] = blocker && 'relayIds' in blocker ? blocker.relayIds : []
  return first ? ` See "session-hive relays ${first}".` : ''
}

/** Empty while the relay moves. */
export function whyRelayWaits(relay: Relay, { hint = false } = {}): string {
  const wait = waitAt(relay)
  return wait ? describeWait(wait, words) + (hint ? hintFor(wait) : '') : ''
}

export const whySessionWaits = ({ id, title, blocker }: Session): string =>
  blocker ? describeWait({ blocker, path: [], sessions: [{ id, title }], others: 0 }, words) : ''
