import { type ClientContext, openSession } from './dsh.ts'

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
    openSession(ctx, id)
  }
  const stop = ctx.sessions.list.subscribe(follow)
  follow()
  return stop
}
