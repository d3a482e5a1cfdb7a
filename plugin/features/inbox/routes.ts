import { z } from 'zod'
import { listOf } from '../../../lib/contract/common.ts'
import {
  DismissItems,
  InboxAnswer,
  InboxItem,
  InboxQuery,
  ItemSummary,
  PageContent,
} from '../../../lib/contract/inbox.ts'
import { Idempotent } from '../../doors/http/api/idempotency.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const inboxRoutes: Route[] = [
  route({
    method: 'get',
    path: '/inbox',
    name: 'listInbox',
    summary: 'List what waits for a person, by how many sessions it blocks, then by age',
    query: InboxQuery,
    result: listOf(InboxItem),
    run: ({ hive, query }) => hive.inbox.list(query),
  }),
  route({
    method: 'post',
    path: '/inbox/dismiss',
    name: 'dismissItems',
    summary: 'Close results, attention items and pages without an answer',
    description: 'Gives the items that it closed. Other kinds stay open.',
    body: DismissItems,
    result: z.object({ items: z.array(InboxItem) }),
    run: ({ hive, body }) => ({ items: hive.inbox.dismiss(body.ids) }),
  }),
  route({
    method: 'post',
    path: '/inbox/restore',
    name: 'restoreItems',
    summary: 'Open dismissed items again',
    description: 'Gives the items that it opened. One whose place a newer item has taken stays closed.',
    body: DismissItems,
    result: z.object({ items: z.array(InboxItem) }),
    run: ({ hive, body }) => ({ items: hive.inbox.restore(body.ids) }),
  }),
  route({
    method: 'get',
    path: '/inbox/{id}',
    name: 'getItem',
    summary: 'Read an item',
    result: InboxItem,
    run: ({ hive, id }) => hive.inbox.item(id),
  }),
  route({
    method: 'get',
    path: '/inbox/{id}/summary',
    name: 'getItemSummary',
    summary: 'Read an item with what a person must know to answer it, as plain text',
    result: ItemSummary,
    run: ({ hive, id }) => hive.inbox.summary(id),
  }),
  route({
    method: 'get',
    path: '/inbox/{id}/page',
    name: 'getPage',
    summary: "Read a page's HTML and the list of its versions",
    description: 'A model wrote the HTML. Show it only in a sandbox.',
    result: PageContent,
    run: ({ hive, id }) => hive.pages.content(id),
  }),
  route({
    method: 'post',
    path: '/inbox/{id}/answer',
    name: 'answerItem',
    summary: 'Answer an item',
    description:
      "The body depends on the item's kind. The first answer wins, and a later one gets 409. The key counts for a `text`.",
    headers: Idempotent,
    body: InboxAnswer,
    result: InboxItem,
    run: ({ hive, id, body, headers }) => hive.inbox.answer(id, body, headers['idempotency-key']),
  }),
]
