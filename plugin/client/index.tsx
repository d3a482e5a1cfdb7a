// The half of the plugin that runs in DSH's own page.

import { SENDING_TOOLS } from '../../lib/contract/vocabulary.ts'
import { InboxBadge } from './cards/inbox-badge.tsx'
import { MailCard, readMail } from './cards/mail-card.tsx'
import { PageCard, WaitingPages } from './cards/page-card.tsx'
import { SendCard } from './cards/send-card.tsx'
import { type ClientContext, fillSlot, type ToolCardProps } from './dsh.ts'
import { followSessionLink, type Jump, jumpTo } from './jump.ts'
import { watchOpenItems } from './open-items.ts'
import { addDashboardPanel } from './panel.tsx'
import { addMessageCards, addToolCards } from './rows.tsx'
import { reportSeen } from './seen.ts'
import { addStyles } from './styles.ts'

export const inject = ['slots', 'sessions']

const ID = 'session-hive'

export function apply(ctx: ClientContext): void {
  const items = watchOpenItems()
  const jump: Jump = sessionId => void jumpTo(ctx, sessionId)
  ctx.effect(() => items.dispose)
  ctx.effect(addStyles)
  ctx.effect(() => followSessionLink(ctx))
  ctx.effect(() => reportSeen(ctx, items))

  const sendCard = (props: ToolCardProps) => <SendCard {...props} jump={jump} />
  const sendCards = Object.fromEntries(SENDING_TOOLS.map(tool => [tool, sendCard]))
  addToolCards(ctx, `${ID}-call`, { ...sendCards, reply: sendCard, render: PageCard })
  addDashboardPanel(ctx, jump)
  fillSlot(ctx, { name: 'conversation.input.dock', id: ID }, ({ sessionId }: { sessionId: string }) => (
    <WaitingPages sessionId={sessionId} items={items} />
  ))
  fillSlot(ctx, { name: 'sidebar.footer.action', id: ID }, ({ wide }: { wide: boolean }) => (
    <InboxBadge wide={wide} items={items} />
  ))
  addMessageCards(ctx, `${ID}-mail`, readMail, ({ node }) => <MailCard mail={node.data} jump={jump} />)
}
