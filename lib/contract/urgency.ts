// The order of open inbox items, on the server and in the dashboard.

import type { InboxItem } from './inbox.ts'

/** How many sessions it blocks. One that holds work which no session has yet counts as one. */
export const urgencyOf = ({ blocks, needsYou }: InboxItem): number => blocks || (needsYou ? 1 : 0)

export const mostBlockingFirst = (a: InboxItem, b: InboxItem): number =>
  urgencyOf(b) - urgencyOf(a) || a.createdAt - b.createdAt
