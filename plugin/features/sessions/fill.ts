// Brings the index in line with the host after a start, in slices, so that DSH never waits for it.

import { setImmediate as nextTick } from 'node:timers/promises'
import type { Participant } from '../../core/agent-messages.ts'
import type { AgentRegistry } from '../../core/agent-registry.ts'
import type { Entry } from './entry.ts'
import type { Roster } from './roster.ts'

const SLICE = 100

const addsNothing = (entry: Entry, facts: Participant): boolean =>
  !entry.gone &&
  entry.archived === facts.archived &&
  entry.title === (facts.title ?? entry.title) &&
  entry.tokens >= facts.tokens &&
  entry.lastActiveAt >= facts.updatedAt

/** Takes in the host's list. Gives the sessions that are new to us and have no title in it. */
export async function takeList(agents: AgentRegistry, roster: Roster, signal: AbortSignal): Promise<string[]> {
  const unlisted = new Set(roster.all().filter(entry => !entry.gone))
  const archivedBefore = new Set(roster.all().filter(entry => entry.archived))
  const untitled: string[] = []
  for (const [index, facts] of (await agents.participants()).entries()) {
    if (index % SLICE === 0) await nextTick()
    if (signal.aborted) return []
    const known = roster.find(facts.id)
    const status = agents.status(facts.id)
    if (known) unlisted.delete(known)
    // It was archived while the list was on its way.
    if (known?.archived && !archivedBefore.has(known)) continue
    // Events keep a live session current, and they may be newer than the list.
    if (known && (known.hostStatus !== 'cold' || (status === 'cold' && addsNothing(known, facts)))) continue
    // The list names the folder that a session began in, also where DSH has moved it since.
    const entry = roster.learn(facts.id, { ...facts, cwd: known?.cwd || facts.cwd })
    if (status !== 'cold') roster.setHostStatus(entry, status)
    else if (!known && facts.title === null && !facts.subagent && !facts.archived) untitled.push(facts.id)
  }
  if (!signal.aborted) for (const entry of unlisted) if (entry.hostStatus === 'cold') roster.forget(entry)
  return untitled
}

/** The host's list has only the titles that it happens to have cached. The others are in the logs. */
export async function readTitles(
  agents: AgentRegistry,
  roster: Roster,
  ids: string[],
  signal: AbortSignal,
): Promise<void> {
  for (const id of ids) {
    // A log that cannot be read leaves its session listed by id; whoever opens it hears why.
    const facts = await agents.participant(id).catch(() => null)
    if (signal.aborted) return
    if (facts) roster.learn(id, facts)
    await nextTick()
  }
}
