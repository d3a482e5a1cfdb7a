// What the client may know of DSH's page, and every difference between its versions.

export type Store<State> = { getSnapshot(): State; subscribe(listener: () => void): () => void }

export type SessionList = { phase: string; byId: Record<string, unknown>; current?: string }

export type ClientContext = {
  sessions: { list: Store<SessionList>; open?(id: string): void }
  get(service: string): unknown
  effect(setUp: () => () => void): void
}

/** False where DSH does not list that session. */
export function openSession(ctx: ClientContext, id: string): boolean {
  if (!Object.hasOwn(ctx.sessions.list.getSnapshot().byId, id)) return false
  const workspace = ctx.get('uiWorkspace') as { openSession?(id: string): void } | undefined
  if (workspace?.openSession) workspace.openSession(id)
  else ctx.sessions.open?.(id)
  return true
}
