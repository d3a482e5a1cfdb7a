import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { z } from 'zod'
import { HiveError } from '../../../../../lib/contract/errors.ts'
import { HiveEvent } from '../../../../../lib/contract/events.ts'
import { Health } from '../../../../../lib/contract/health.ts'
import { WebhookStatus } from '../../../../../lib/contract/webhook.ts'
import { BACKUP_TYPE, sendBackup } from '../backup.ts'
import { type Route, route } from '../route.ts'

export const systemRoutes: Route[] = [
  route({
    method: 'get',
    path: '/health',
    name: 'health',
    summary: 'Read the version, what this host supports and the state of the ledger',
    result: Health,
    always: true,
    run: ({ health }) => health(),
  }),
  route({
    method: 'post',
    path: '/webhook/test',
    name: 'testWebhook',
    summary: 'Send a test message to the webhook',
    description: '`last` says whether the receiver took it, or why not.',
    result: WebhookStatus,
    run({ hive }) {
      if (hive.inbox.webhook) return hive.inbox.webhook.test()
      throw new HiveError('NOT_FOUND', 'There is no webhook. Set "webhookUrl" in the configuration, and restart DSH.')
    },
  }),
  route({
    method: 'get',
    path: '/events',
    name: 'events',
    summary: 'Follow every change as server-sent events',
    description: "Each message's data is one event. After `resync`, fetch everything again.",
    headers: z.object({ 'last-event-id': z.string().optional().describe('Resume after this event') }),
    result: HiveEvent,
    media: ['text/event-stream'],
    run({ streams, headers, c }) {
      streams.open(c.env.outgoing, headers['last-event-id'])
      return RESPONSE_ALREADY_SENT
    },
  }),
  route({
    method: 'get',
    path: '/backup',
    name: 'backup',
    summary: 'Download a consistent copy of the ledger while the host runs',
    media: [BACKUP_TYPE],
    async run({ hive, c }) {
      await sendBackup(hive, c.env.outgoing)
      return RESPONSE_ALREADY_SENT
    },
  }),
]
