// The half of the plugin that runs in DSH's own page.

import { RELAY_DOORS } from '../../lib/contract/vocabulary.ts'
import { InboxBadge } from './cards/inbox-badge.tsx'
import { MailCard, readMail } from './cards/mail-card.tsx'
import { PageCard, WaitingPages } from './cards/page-card.tsx'
import { SendCard } from './cards/send-card.tsx'
import { addTranscriptRow, type ClientContext, fillSlot, type ToolCardProps } from './dsh.ts'
import { followSessionLink, type Jump, jumpTo } from './jump.ts'
import { watchOpenItems } from './open-items.ts'
import { reportSeen } from './seen.ts'
import { addStyles } from './styles.ts'

export const inject = ['slots', 'sessions']

const TOOL_CARD = 'tool.call.toolview'
const ID = 'session-hive'

export function apply(ctx: ClientContext): void {
  const items = watchOpenItems()
  const jump: Jump = sessionId => jumpTo(ctx, sessionId)
  ctx.effect(() => items.dispose)
  ctx.effect(addStyles)
  ctx.effect(() => followSessionLink(ctx))
  ctx.effect(() => reportSeen(ctx, items))

  for (const key of RELAY_DOORS.filter(door => door !== 'api')) {
    fillSlot(ctx, { name: TOOL_CARD, key }, (props: ToolCardProps) => <SendCard {...props} jump={jump} />)
  }
  fillSlot(ctx, { name: TOOL_CARD, key: 'render' }, PageCard)
  fillSlot(ctx, { name: 'conversation.input.dock', id: ID }, ({ sessionId }: { sessionId: string }) => (
    <WaitingPages sessionId={sessionId} items={items} />
  ))
  fillSlot(ctx, { name: 'sidebar.footer.action', id: ID }, ({ wide }: { wide: boolean }) => (
    <InboxBadge wide={wide} items={items} />
  ))
  addTranscriptRow(ctx, `${ID}-mail`, readMail, ({ node }) => <MailCard mail={node.data} jump={jump} />)
}
