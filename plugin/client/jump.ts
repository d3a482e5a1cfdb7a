import { DSH_WORDS } from '../../lib/messages/dsh.ts'
import { type ClientContext, language, openSession } from './dsh.ts'

export type Jump = (sessionId: string) => void

const NOTICE_MS = 8000

/** Opens a session, or says that DSH has none by that id. */
export async function jumpTo(ctx: ClientContext, sessionId: string): Promise<void> {
  if (openSession(ctx, sessionId)) return
  // A session that was unloaded has left this page's list, though DSH still has it.
  await ctx.sessions.refresh?.()
  if (openSession(ctx, sessionId)) return
  const notice = document.createElement('p')
  notice.className = 'hive-toast'
  notice.role = 'alert'
  notice.textContent = DSH_WORDS[language.getSnapshot()].noSession
  document.body.append(notice)
  setTimeout(() => notice.remove(), NOTICE_MS)
}

/** Opens the session that `/?session=<id>` names, once DSH has its list. */
export function followSessionLink(ctx: ClientContext): () => void {
  const url = new URL(location.href)
  const id = url.searchParams.get('session')?.trim()
  if (!id) return () => {}

  const follow = (): void => {
    if (ctx.sessions.list.getSnapshot().phase !== 'ready') return
    stop()
    // Left in the address, it would pull every reload back to this session.
    url.searchParams.delete('session')
    history.replaceState(history.state, '', url)
    void jumpTo(ctx, id)
  }
  const stop = ctx.sessions.list.subscribe(follow)
  follow()
  return stop
}
