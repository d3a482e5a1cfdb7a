import { z } from 'zod'
import { ReviewAnswer, ReviewDetail } from './changes.ts'
import { PageQuery, SessionRef, TaskResult, Timestamp } from './common.ts'
import { RefusedConfig } from './health.ts'
import { OwningHost } from './hosts.ts'
import { Budget, UsageItem } from './money.ts'
import { ATTENTION_REASONS, CLOSE_REASONS, ENDED_STATES, HOLD_REASONS, INBOX_KINDS } from './vocabulary.ts'

const PageDetail = z.object({
  pageId: z.string().describe('Shared by all versions of a page'),
  version: z.number().int(),
  asks: z.boolean(),
})

const ApprovalDetail = z.object({
  toolName: z.string(),
  arguments: z.string().nullable().describe('As the model wrote them'),
  reason: z.string().nullable(),
  answerable: z.boolean().describe('False where this host takes the answer only in its own page'),
  refusedByPool: z.string().optional().describe('The pool whose `approvals: deny` refused it at once'),
})

export const Question = z.object({
  id: z.string(),
  question: z.string(),
  header: z.string().optional(),
  detail: z.string().optional(),
  options: z.array(z.object({ label: z.string(), description: z.string().optional() })),
  multiSelect: z.boolean(),
})
export type Question = z.infer<typeof Question>

const QuestionDetail = z.object({ questions: z.array(Question), answerable: z.boolean() })

const HeldRelay = z.object({
  id: z.string(),
  to: z.string(),
  toTitle: z.string(),
  label: z.string(),
  toCwd: z.string().optional().describe('For `workspace`, the folder that it would enter'),
})
export type HeldRelay = z.infer<typeof HeldRelay>

export const HoldDetail = z.object({
  reason: z.enum(HOLD_REASONS),
  relays: z.number().int().describe('How many relays it covers'),
  sample: z.array(HeldRelay).describe('The first few of them'),
  rest: z.array(HeldRelay).optional().describe('The others, up to 500 in all'),
  pairs: z
    .array(z.object({ from: z.string(), to: z.string() }))
    .optional()
    .describe('What `always` grants: folders for `workspace`, and session titles for `permissions`'),
  limit: z.number().optional().describe('The allowance or budget that was reached'),
  used: z.number().optional().describe('For `tokens` and `budget`, how much was spent'),
  currency: z.string().optional().describe("For `budget`, which is the day's where the item has no `chainId`"),
  amount: z.number().optional().describe('For a spent budget, what Continue allows unless the answer names an amount'),
  unpriced: z
    .array(z.string())
    .optional()
    .describe('Set where a budget cannot count the work: its models without a price'),
  unknown: z.boolean().optional().describe('Beside `unpriced`, true where a provider did not report its use'),
  spentOn: z
    .object({ tasks: z.array(UsageItem), models: z.array(UsageItem) })
    .optional()
    .describe("For `budget`, the five dearest of each. The day's tasks are whole chains"),
  provider: z.string().optional().describe('For `outage` and `quota`'),
  model: z.string().optional().describe('For `outage`'),
  fromCwd: z.string().optional(),
  toCwds: z.array(z.string()).optional(),
  cause: z.string().optional().describe("For `quota` and `outage`, the model's error. For `check`, the output's end"),
  command: z.string().optional().describe('For `check`, the command that failed on the base'),
  checkId: z.string().optional(),
})
export type HoldDetail = z.infer<typeof HoldDetail>

const ResultDetail = z.object({
  state: z.enum(ENDED_STATES),
  result: TaskResult,
  error: z.object({ code: z.string(), message: z.string() }).optional(),
})

const AttentionDetail = z.object({
  reason: z.enum(ATTENTION_REASONS),
  cause: z.string().optional(),
  retryMailId: z.string().optional().describe('Set where mail was kept, and `{ retry: true }` delivers it again'),
})

export const PageAnswer = z.object({ data: z.json(), summary: z.string() })
export type PageAnswer = z.infer<typeof PageAnswer>

export const ApprovalAnswer = z.object({ decision: z.enum(['allow', 'deny']) })
export type ApprovalAnswer = z.infer<typeof ApprovalAnswer>

/** `allow` is Continue, Allow once or Retry all. `deny` is Stop, Deny or Cancel. */
export const HoldAnswer = z.object({
  decision: z.enum(['allow', 'always', 'deny']),
  amount: Budget.optional().describe('With `allow` on a budget: how much more the work may spend'),
})
export type HoldAnswer = z.infer<typeof HoldAnswer>

export const QuestionAnswer = z.object({
  answers: z.array(z.object({ id: z.string(), selected: z.array(z.string()), custom: z.string().optional() })),
})
export type QuestionAnswer = z.infer<typeof QuestionAnswer>

export const TextAnswer = z.strictObject({ text: z.string().optional(), retry: z.boolean().optional() })
export type TextAnswer = z.infer<typeof TextAnswer>

const Seen = {
  version: z
    .string()
    .optional()
    .describe(
      "The item's `version` that was shown. The answer is refused with `ITEM_CHANGED` if it has another by now",
    ),
}

export const InboxAnswer = z.union([
  PageAnswer.extend(Seen),
  HoldAnswer.extend(Seen),
  QuestionAnswer.extend(Seen),
  ReviewAnswer.extend(Seen),
  TextAnswer.extend(Seen),
])
export type InboxAnswer = z.infer<typeof InboxAnswer>

const Item = z.object({
  id: z.string(),
  host: OwningHost,
  sessionId: z.string(),
  sessionTitle: z.string(),
  sessionArchived: z.boolean().describe('Its session takes no reply and no retry until it is restored'),
  title: z.string(),
  excerpt: z.string().describe("The session's last message, or a result's reply; clipped where long"),
  blocks: z.number().int().describe('How many sessions wait for it'),
  blockedSessions: z.array(SessionRef),
  needsYou: z.boolean().describe('Work stands still until a person answers it. Badges count these'),
  dismissible: z.boolean().describe('Whether it can be closed now without an answer'),
  decisions: z.array(z.string()).describe("What its answer's `decision` may be. Empty where it takes none"),
  version: z.string().describe('Changes whenever an answer would decide something else. Give it with the answer'),
  relayId: z.string().nullable(),
  chainId: z.string().nullable(),
  callId: z.string().nullable().describe('The tool call that raised it'),
  state: z.enum(['open', 'closed']),
  createdAt: Timestamp,
  closedAt: Timestamp.nullable(),
  closeReason: z.enum(CLOSE_REASONS).nullable(),
})

export const InboxItem = z.discriminatedUnion('kind', [
  Item.extend({ kind: z.literal('page'), detail: PageDetail, answer: PageAnswer.nullable() }),
  Item.extend({ kind: z.literal('approval'), detail: ApprovalDetail, answer: ApprovalAnswer.nullable() }),
  Item.extend({ kind: z.literal('question'), detail: QuestionDetail, answer: QuestionAnswer.nullable() }),
  Item.extend({ kind: z.literal('hold'), detail: HoldDetail, answer: HoldAnswer.nullable() }),
  Item.extend({ kind: z.literal('review'), detail: ReviewDetail, answer: ReviewAnswer.nullable() }),
  Item.extend({ kind: z.literal('result'), detail: ResultDetail, answer: TextAnswer.nullable() }),
  Item.extend({ kind: z.literal('attention'), detail: AttentionDetail, answer: TextAnswer.nullable() }),
  Item.extend({ kind: z.literal('fault'), detail: z.object({}), answer: z.null() }),
  Item.extend({ kind: z.literal('config'), detail: RefusedConfig, answer: z.null() }),
])
export type InboxItem = z.infer<typeof InboxItem>
export type InboxItemOf<Kind extends InboxItem['kind']> = Extract<InboxItem, { kind: Kind }>

export const InboxQuery = PageQuery.extend({
  state: z.enum(['open', 'closed', 'all']).optional().describe('`open` unless given'),
  kind: z.enum(INBOX_KINDS).optional(),
  session: z.string().optional(),
  call: z.string().optional().describe('Raised by this tool call'),
})
export type InboxQuery = z.infer<typeof InboxQuery>

export const ItemSection = z.object({ heading: z.string(), text: z.string() })
export type ItemSection = z.infer<typeof ItemSection>

/** An item as plain English text, for a client that has no view of its kind. */
export const ItemSummary = z.object({ item: InboxItem, sections: z.array(ItemSection) })
export type ItemSummary = z.infer<typeof ItemSummary>

export const DismissItems = z.object({ ids: z.array(z.string()).min(1).max(500) })
export type DismissItems = z.infer<typeof DismissItems>

/** One version of a page, ready for the sandboxed frame. */
export const PageContent = z.object({
  html: z.string(),
  versions: z.array(z.object({ itemId: z.string(), version: z.number().int(), createdAt: Timestamp })),
})
export type PageContent = z.infer<typeof PageContent>
