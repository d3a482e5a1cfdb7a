import { z } from 'zod'
import { AgentsConfig } from './agents.ts'
import { NatsConfig } from './hosts.ts'
import { Price } from './money.ts'
import { LIMITS, TOOL_NAMES } from './vocabulary.ts'
import { WebhookFormat } from './webhook.ts'

const positive = z.number().int().positive()

const amount = z.number('Use a number, such as 5, with no currency sign').positive('Use a number above 0')

const MIN_TOKEN_CHARS = 24

export const Config = z
  .strictObject({
    allowCrossWorkspace: z.union([z.boolean(), z.literal('ask')], 'Use true, false or "ask"').default('ask'),
    waitTimeoutMs: positive.default(120_000),
    defaultTimeoutSeconds: positive.max(LIMITS.pageTimeoutSeconds).default(600),
    gatherWindowMs: positive.default(60_000),
    relayDeadlineMs: positive.default(24 * 60 * 60 * 1000),
    stallMs: positive.default(600_000),
    maxHops: positive.default(30),
    maxChainRelays: positive.default(500),
    maxChainTokens: positive.default(5_000_000),
    maxChainCost: amount.optional(),
    maxDailyCost: amount.optional(),
    prices: z.record(z.string(), Price).default({}),
    currency: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z]{3}$/, 'Use a code of three letters, such as USD or CNY')
      .default('USD'),
    outageMs: z.number().int().nonnegative().default(1_800_000),
    maxQueued: positive.default(1000),
    maxRunning: positive.optional(),
    checkTimeoutMs: positive.default(1_800_000),
    maxChecks: positive.optional(),
    maxLandingBatch: positive.default(64),
    maxMessageBytes: positive.default(262_144),
    maxFileBytes: positive.max(500_000_000).default(20_000_000),
    tools: z.array(z.enum(TOOL_NAMES)).default([...TOOL_NAMES]),
    token: z
      .string('Put it in quotes, so that YAML reads it as text')
      .trim()
      .min(MIN_TOKEN_CHARS, `Use at least ${MIN_TOKEN_CHARS} characters, such as the output of "openssl rand -hex 24"`)
      .regex(/^[\x20-\x7e]*$/, 'Use ASCII characters only, as it travels in an HTTP header')
      .optional(),
    webhookUrl: z.url({ protocol: /^https?$/, error: 'Use an http or https URL' }).optional(),
    webhookFormat: z.string().trim().toLowerCase().pipe(WebhookFormat).optional(),
    webhookSecret: z.string('Put it in quotes, so that YAML reads it as text').trim().optional(),
    publicUrl: z.url({ protocol: /^https?$/, error: 'Use an http or https URL' }).optional(),
    worktreeRoot: z
      .string()
      .trim()
      .regex(/^([a-z]:)?[\\/]/i, 'Use an absolute path, without "~"')
      .optional(),
    agents: AgentsConfig.default({}),
    nats: NatsConfig.optional(),
    retentionDays: z.number().positive().optional(),
  })
  .prefault({})
export type Config = z.infer<typeof Config>
