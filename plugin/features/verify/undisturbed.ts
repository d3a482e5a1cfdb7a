// What is written in a worktree while a command runs there counts as the command's, and is never committed. So the
// command gives way to a person who types in that session, and begins again when their turn is over.

import { worktreesOf } from '../worktrees/tables.ts'
import type { Context } from './context.ts'

function untilIdle({ agents }: Context, sessionId: string, signal: AbortSignal): Promise<void> {
  return new Promise(resolve => {
    const look = (): void => {
      if (agents.status(sessionId) === 'running' && !signal.aborted) return
      stop()
      signal.removeEventListener('abort', look)
      resolve()
    }
    const stop = agents.on(fact => (fact.sessionId === sessionId ? look() : undefined))
    signal.addEventListener('abort', look)
    look()
  })
}

/** `work` is told whether a person's turn came before it, and so may have changed the folder. */
export async function undisturbed<Result>(
  context: Context,
  sessionId: string,
  signal: AbortSignal,
  work: (signal: AbortSignal, afterPerson: boolean) => Promise<Result>,
): Promise<Result> {
  const { agents, engine, ledger } = context
  if (!worktreesOf(ledger).of(sessionId)) return work(signal, false)
  let afterPerson = engine.liveTurns.get(sessionId)?.personTyped ?? false
  for (; ; afterPerson = true) {
    if (afterPerson) await untilIdle(context, sessionId, signal)
    signal.throwIfAborted()
    const typed = new AbortController()
    const stop = agents.on(fact => {
      if (fact.sessionId === sessionId && fact.type === 'read' && fact.input.kind === 'person') typed.abort()
    })
    try {
      return await work(AbortSignal.any([signal, typed.signal]), afterPerson)
    } catch (fault) {
      if (!typed.signal.aborted) throw fault
    } finally {
      stop()
    }
  }
}
