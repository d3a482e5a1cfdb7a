import { basename } from 'node:path'
import { Readable } from 'node:stream'
import {
  CheckoutOf,
  CheckoutQuery,
  Diff,
  DiffQuery,
  Discarded,
  IgnoredQuery,
  MergeChanges,
  Merged,
  SendBack,
} from '../../../lib/contract/changes.ts'
import { Relay } from '../../../lib/contract/relays.ts'
import { type Route, route } from '../../doors/http/api/route.ts'
import { BYTES_TYPE, downloadHeaders } from '../files/routes.ts'

export const changeRoutes: Route[] = [
  route({
    method: 'get',
    path: '/relays/{id}/diff',
    name: 'getDiff',
    summary: "Read what a merge of a task's commit would bring, and what stands in its way",
    query: DiffQuery,
    result: Diff,
    run: ({ hive, id, query }) => hive.worktrees.diff(id, query.into),
  }),
  route({
    method: 'get',
    path: '/relays/{id}/ignored',
    name: 'getIgnored',
    summary: 'Download a file that a task made and git does not take',
    description: 'For a folder, it lists the files as text. They are kept for 7 days after the worktree is removed.',
    query: IgnoredQuery,
    media: [BYTES_TYPE, 'text/plain'],
    async run({ hive, id, query, c }) {
      const found = await hive.worktrees.ignored(id, query.path)
      if (Array.isArray(found)) return c.text(found.map(path => `${path}\n`).join(''))
      const body = Readable.toWeb(found.createReadStream()) as ReadableStream
      return c.body(body, 200, downloadHeaders(basename(query.path)))
    },
  }),
  route({
    method: 'post',
    path: '/relays/{id}/merge',
    name: 'mergeChanges',
    summary: "Merge a task's change, as one commit, into the branch that it was sent for",
    description:
      'A merge that conflicts, or that would touch uncommitted work, gets 409 and changes nothing. So does one without "into" while the checkout is on another branch.',
    body: MergeChanges,
    result: Merged,
    run: ({ hive, id, body }) => hive.worktrees.merge(id, body),
  }),
  route({
    method: 'post',
    path: '/relays/{id}/send-back',
    name: 'sendBack',
    summary: "Send a task's work back to its worker",
    description:
      'Gives the new relay. The worker finds the branch merged into its worktree, with any conflicts marked.',
    body: SendBack,
    result: Relay,
    run: ({ hive, id, body }) => hive.worktrees.sendBack(id, body),
  }),
  route({
    method: 'post',
    path: '/relays/{id}/discard',
    name: 'discardChanges',
    summary: "Give up a task's work",
    result: Discarded,
    run: ({ hive, id }) => hive.worktrees.discard(id),
  }),
  route({
    method: 'get',
    path: '/checkout',
    name: 'findCheckout',
    summary: 'Find the git checkout that a folder belongs to',
    query: CheckoutQuery,
    result: CheckoutOf,
    run: async ({ hive, query }) => ({ checkout: await hive.worktrees.checkoutOf(query.cwd) }),
  }),
]
