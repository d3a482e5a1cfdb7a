import {
  CheckoutOf,
  CheckoutQuery,
  Diff,
  Discarded,
  MergeChanges,
  Merged,
  SendBack,
} from '../../../lib/contract/changes.ts'
import { Relay } from '../../../lib/contract/relays.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const changeRoutes: Route[] = [
  route({
    method: 'get',
    path: '/relays/{id}/diff',
    name: 'getDiff',
    summary: "Read what a merge of a task's commit would bring, and what stands in its way",
    result: Diff,
    run: ({ hive, id }) => hive.worktrees.diff(id),
  }),
  route({
    method: 'post',
    path: '/relays/{id}/merge',
    name: 'mergeChanges',
    summary: "Merge a task's commit into the branch that the checkout was on",
    description: 'A merge that conflicts, or that would touch uncommitted work, gets 409 and changes nothing.',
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
