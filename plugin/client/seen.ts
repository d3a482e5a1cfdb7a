import { api } from '../../lib/live/client.ts'
import { type ClientContext, currentSession, layoutOf } from './dsh.ts'
import type { OpenItems } from './open-items.ts'

/** Clears a session's attention item when a person has that session in front of them. */
export function reportSeen(ctx: ClientContext, openItems: OpenItems): () => void {
  let reported: string | undefined

  function check(): void {
    // Kept mail can be retried only from its item, so a look does not settle that one.
    const unseen = openItems.getSnapshot().filter(item => item.kind === 'attention' && !item.detail.retryMailId)
    if (unseen.length === 0 || document.hidden || !document.hasFocus()) return
    const sessionId = currentSession(ctx)
    const item = unseen.find(each => each.sessionId === sessionId)
    if (!item || item.id === reported) return
    reported = item.id
    api.markSeen(item.sessionId).catch(() => {
      reported = undefined
    })
  }

  const stops = [openItems.subscribe(check), ctx.sessions.list.subscribe(check)]
  ctx.inject(['layout'], scope => scope.effect(() => layoutOf(scope)?.panelInfo?.subscribe(check) ?? (() => {})))
  addEventListener('focus', check)
  document.addEventListener('visibilitychange', check)
  return () => {
    for (const stop of stops) stop()
    removeEventListener('focus', check)
    document.removeEventListener('visibilitychange', check)
  }
}
