import { z } from 'zod'
import { Timestamp } from './common.ts'

/** Names go into the broker's subjects, where a dot or a space means something else. */
export const HostName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9][a-z0-9_-]{0,39}$/, 'Use up to 40 letters, digits, "-" and "_", such as "laptop"')

const BROKER_URLS = 'Use an address such as nats://broker:4222 or tls://broker:4222, or several with commas between'

export const brokerUrlsOf = (given: string): (URL | null)[] =>
  given.split(',').map(each => URL.parse(each.includes('://') ? each.trim() : `nats://${each.trim()}`))

const File = z.string().trim().min(1).optional()

export const NatsConfig = z.strictObject({
  url: z
    .string(BROKER_URLS)
    .refine(
      given => brokerUrlsOf(given).every(url => url?.hostname && /^(nats|tls):$/.test(url.protocol)),
      BROKER_URLS,
    ),
  host: HostName,
  hive: HostName.default('default'),
  credsFile: File,
  caFile: File,
  certFile: File,
  keyFile: File,
  replicas: z.number().int().min(1).max(5).default(1),
})
export type NatsConfig = z.infer<typeof NatsConfig>

/** The `host` of a session, relay, chain or inbox item. */
export const OwningHost = z.string().optional().describe('The host that owns it. Absent where `nats` is not set')

export const HiveHost = z.object({
  name: z.string(),
  online: z.boolean(),
  self: z.boolean().describe('True for the host that answers'),
  lastSeenAt: Timestamp.describe("By the answering host's clock"),
  url: z.string().nullable().describe('Where its DSH opens in a browser'),
  sessions: z.number().int(),
  unsent: z.number().int().describe('Changes that it has yet to acknowledge'),
})
export type HiveHost = z.infer<typeof HiveHost>

export const BrokerState = z.object({
  state: z.enum(['connected', 'connecting', 'unreachable', 'unauthorized', 'no-jetstream', 'refused', 'name-taken']),
  address: z.string().describe('Without its user and password'),
  reason: z.string().optional().describe('The cause and the fix'),
  cause: z.string().optional().describe("For `refused`, the broker's own words"),
})
export type BrokerState = z.infer<typeof BrokerState>

export const UnreadMessages = z.object({
  from: z.string(),
  reason: z.string(),
  count: z.number().int(),
  lastAt: Timestamp,
})
export type UnreadMessages = z.infer<typeof UnreadMessages>

export const HostList = z.object({
  items: z.array(HiveHost).describe('Empty where `nats` is not set'),
  broker: BrokerState.nullable(),
  unreadable: z.array(UnreadMessages).describe('Messages that were malformed or of a newer version. They are kept'),
})
export type HostList = z.infer<typeof HostList>
