// What the client may know of DSH's page, and every difference between its versions.

import type { ComponentType } from 'react'

export type Store<State> = { getSnapshot(): State; subscribe(listener: () => void): () => void }

type SessionRow = { id: string; retainedBy?: { mainView?: number } }
type SessionList = { phase: string; byId: Record<string, SessionRow>; current?: string }

type Slot = { name: string; key?: string; id?: string; priority?: number; order?: number; label?(): string }

export type LogEvent = { type: string; seq: number; surfaceOp?: unknown; data: Record<string, unknown> }

type Layout = { selectPanel?(id: string | null): void; panelInfo?: Store<{ activePanelId: string | null }> }

export type ClientContext = {
  sessions: { list: Store<SessionList>; open?(id: string): void; refresh?(): Promise<void> }
  slots: {
    inject(name: string, fill: () => () => void): void
    register<Props>(slot: Slot, view: ComponentType<Props>): () => void
  }
  get(service: string): unknown
  inject(services: string[], apply: (ctx: ClientContext) => void): void
  effect(setUp: () => () => void): void
}

/** A tool call as DSH has it: running, settled or, on newer hosts, still being written. */
export type ToolCardProps = {
  sessionId: string
  callId: string
  toolName: string
  block: {
    kind?: string
    argsRaw?: string
    call?: { argsRaw: string } | null
    content?: readonly { type: string; text?: string }[]
    isError?: boolean
    meta?: unknown
  }
}

/** Waits until DSH declares that slot. On a host that has no such slot, only this view is left out. */
export function fillSlot<Props>(ctx: ClientContext, slot: Slot, view: ComponentType<Props>): void {
  // Two views of one tool at one priority throw. A plugin that we replace, if still installed, keeps its own.
  ctx.slots.inject(slot.name, () => ctx.slots.register({ ...slot, priority: 1 }, view))
}

/** Hosts from 0.1.5 have panels: pages of plugins that take the place of the conversation. */
export const layoutOf = (ctx: ClientContext): Layout | undefined => ctx.get('layout') as Layout | undefined

/** The session in the main view. There is none while a panel covers it. */
export function currentSession(ctx: ClientContext): string | undefined {
  if (layoutOf(ctx)?.panelInfo?.getSnapshot().activePanelId) return undefined
  const list = ctx.sessions.list.getSnapshot()
  return 'current' in list ? list.current : Object.values(list.byId).find(row => row.retainedBy?.mainView)?.id
}

/** False where DSH does not list that session. */
export function openSession(ctx: ClientContext, id: string): boolean {
  if (!Object.hasOwn(ctx.sessions.list.getSnapshot().byId, id)) return false
  layoutOf(ctx)?.selectPanel?.(null)
  const workspace = ctx.get('uiWorkspace') as { openSession?(id: string): void } | undefined
  if (workspace?.openSession) workspace.openSession(id)
  else ctx.sessions.open?.(id)
  return true
}

/** DSH keeps its choice of language on the root element. */
export const language: Store<'en' | 'zh'> = {
  getSnapshot: () => (document.documentElement.lang.startsWith('zh') ? 'zh' : 'en'),
  subscribe(listener) {
    const observer = new MutationObserver(listener)
    observer.observe(document.documentElement, { attributeFilter: ['lang'] })
    return () => observer.disconnect()
  },
}
