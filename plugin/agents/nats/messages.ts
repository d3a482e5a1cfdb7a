// What hosts say to each other. A parcel holds present states and not changes, so a repeat does no harm.

import { z } from 'zod'
import { Blocker } from '../../../lib/contract/blocker.ts'
import { Changes } from '../../../lib/contract/changes.ts'
import { HostName } from '../../../lib/contract/hosts.ts'
import { Session } from '../../../lib/contract/sessions.ts'
import { clip } from '../../../lib/contract/text.ts'
import { RELAY_DOORS, RELAY_ERROR_CODES, RELAY_MODES, WAIT_REASONS } from '../../../lib/contract/vocabulary.ts'

/** It grows with a change that an older host would get wrong. A field that it may ignore needs no new version. */
export const VERSION = 1

const Id = z.string().min(1)
const Count = z.number().int().nonnegative()
const Signed = z.object({ version: z.literal(VERSION), from: HostName })

const Uses = z.array(
  z.object({
    provider: z.string(),
    model: z.string(),
    input: Count,
    cachedInput: Count,
    cacheWrite: Count.default(0),
    output: Count,
    shippedPrice: z.string().default(''),
    reportedCost: z.number().nonnegative().default(0),
  }),
)

const Share = z.object({
  stamp: Count,
  relays: Count,
  turns: Count,
  tokens: Count,
  uses: Uses,
  open: Count,
  failed: Count,
  state: z.enum(['open', 'held', 'ended']),
})

/** A chain, as far as one host knows it. */
export const ChainState = z.object({
  id: Id,
  home: HostName,
  label: z.string(),
  sender: Id,
  stopped: z.boolean(),
  hops: Count,
  maxHops: Count,
  maxRelays: Count,
  maxTokens: Count,
  tokenGrant: Count.nullable(),
  budget: z.object({
    given: z.number().nullable(),
    raisedTo: z.number(),
    uncounted: z.array(z.string()).default([]),
    spentElsewhere: z.number().default(0),
  }),
  shares: z.record(HostName, Share),
})
export type ChainState = z.infer<typeof ChainState>

export const Attachment = z.object({ name: z.string(), base64: z.string() })
export type Attachment = z.infer<typeof Attachment>

/** From a relay's owner to its target's host. */
export const Order = z.object({
  id: Id,
  chainId: Id,
  parentId: Id.nullable(),
  batchId: Id,
  hop: Count,
  ordinal: Count,
  sender: Id,
  target: Id,
  kind: z.enum(['request', 'question', 'notice']),
  mode: z.enum(RELAY_MODES),
  via: z.enum(RELAY_DOORS),
  text: z.string(),
  files: z.array(Attachment),
  note: z.string().nullable(),
  /** Its sender, of which the target's host may not have heard yet. */
  session: Session.nullable(),
  /** What its sender may do unasked. Null where no boundary applies: a person sent it, or it goes back. */
  reach: z.object({ mode: z.string(), preset: z.string().nullable() }).nullable(),
  /** Why nothing more may run for it. */
  void: z.string().nullable(),
})
export type Order = z.infer<typeof Order>

/** From a copy to its owner. */
export const Report = z.object({
  id: Id,
  status: z.discriminatedUnion('state', [
    z.object({ state: z.literal('held'), holdId: Id }),
    z.object({ state: z.enum(['queued', 'working', 'replied', 'done']) }),
    z.object({ state: z.literal('waiting'), for: z.enum(WAIT_REASONS), holdId: Id.optional() }),
    z.object({ state: z.enum(['failed', 'cancelled']), code: z.enum(RELAY_ERROR_CODES), message: z.string() }),
  ]),
  wasRead: z.boolean(),
  blocker: Blocker.nullable().catch(null),
  paused: z.boolean(),
  reply: z.string().nullable(),
  lateResult: z.string().nullable(),
  files: z.array(Attachment),
  changes: Changes.optional().catch(undefined),
  note: z.string().nullable(),
  turns: Count,
  tokens: Count,
  uses: Uses,
})
export type Report = z.infer<typeof Report>

export const Parcel = Signed.extend({
  stamp: Count,
  /** The rows of its sender's outbox, which the receipt names. */
  seqs: z.array(Count),
  chains: z.array(ChainState),
  orders: z.array(Order),
  reports: z.array(Report),
})
export type Parcel = z.infer<typeof Parcel>

export const Receipt = Signed.extend({ seqs: z.array(Count) })

/** Every version can read this, so that hosts see each other while they are being updated. */
export const Beat = z.object({
  ledgerId: Id,
  lineId: Id,
  url: z.url({ protocol: /^https?$/ }).nullable(),
  now: z.number(),
  leaving: z.boolean(),
})
export type Beat = z.infer<typeof Beat>

export type Unreadable = { from: string; reason: string }

export function jsonOf(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    // Every schema refuses this, and its caller says so.
    return undefined
  }
}

/** The message, or who sent it and why it cannot be read. */
export function read<Message>(schema: z.ZodType<Message>, bytes: Uint8Array): { message: Message } | Unreadable {
  const json = jsonOf(bytes)
  const parsed = schema.safeParse(json)
  if (parsed.success) return { message: parsed.data }
  const { version, from } = Object(json) as Record<string, unknown>
  const [issue] = parsed.error.issues
  const reason =
    typeof version === 'number' && version > VERSION
      ? `It is of version ${version}, and this host reads version ${VERSION}. Update Session Hive here.`
      : `It is malformed (${json === undefined ? 'not JSON' : clip(`${issue?.path.join('.')}: ${issue?.message}`, 120)}). Check what else publishes to this hive's subjects.`
  return { from: HostName.safeParse(from).data ?? 'unknown', reason }
}
