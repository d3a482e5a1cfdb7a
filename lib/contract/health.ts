import { z } from 'zod'
import { WebhookStatus } from './webhook.ts'

const Availability = z.object({ on: z.boolean(), reason: z.string().optional().describe('Why it is off') })
export type Availability = z.infer<typeof Availability>

const HOST_FEATURES = [
  'wake',
  'create',
  'archive',
  'history',
  'approvals',
  'questions',
  'background',
  'brake',
  'login',
] as const
export type HostFeature = (typeof HOST_FEATURES)[number]

export const RefusedConfig = z.object({ file: z.string(), cause: z.string() })
export type RefusedConfig = z.infer<typeof RefusedConfig>

export const Health = z.object({
  ok: z.boolean().describe('False while the hive is off'),
  version: z.string(),
  hostName: z.string().optional().describe('Its name among several hosts. Absent where `nats` is not set'),
  scripted: z.boolean().describe('True where a script stands in for the model'),
  host: z.object({
    version: z.string().nullable().describe("DSH's, where it can be found"),
    url: z.string().nullable().describe('Its address for programs on its own machine'),
    features: z.record(z.enum(HOST_FEATURES), Availability),
    presets: z.array(z.string()),
  }),
  ledger: z.object({
    state: z
      .enum(['ok', 'unwritable', 'locked', 'damaged', 'newer', 'failed'])
      .describe('`failed` is a fault of the hive at start, not of the file'),
    reason: z.string().optional(),
    format: z.number().int().optional(),
  }),
  refusedConfig: RefusedConfig.optional().describe('Set while DSH runs on its old config, as it refused the saved one'),
  tools: z.array(z.string()).describe('The tools that sessions are offered'),
  skippedTools: z.array(z.object({ name: z.string(), reason: z.string() })),
  webhook: WebhookStatus.optional().describe('Absent where no `webhookUrl` is set'),
  limits: z.object({ maxMessageBytes: z.number().int(), maxFileBytes: z.number().int(), stallMs: z.number().int() }),
})
export type Health = z.infer<typeof Health>
