import { z } from 'zod'

export const WebhookFormat = z.enum(['json', 'slack', 'discord', 'feishu', 'dingtalk', 'wecom'])
export type WebhookFormat = z.infer<typeof WebhookFormat>

export const WebhookStatus = z.object({
  host: z.string().describe('The rest of the URL is often a secret, and is never shown'),
  format: WebhookFormat,
  last: z
    .object({ at: z.number().int(), ok: z.boolean(), reason: z.string().optional().describe('Why it failed') })
    .nullable()
    .describe('The newest attempt. A failure outlasts a restart'),
})
export type WebhookStatus = z.infer<typeof WebhookStatus>
