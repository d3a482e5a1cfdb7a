// Follows the live sessions, and tells their turns and status.

import type { TurnFact } from '../../core/agent-messages.ts'
import type { Agent, LiveSession, LogEvent, Message } from './dsh.ts'
import { eventsOf } from './logs.ts'
import { resultOf } from './messages.ts'
import type { Runtime } from './runtime.ts'
import { fromTurnAt, TurnReader } from './turns.ts'

export const isSubagent = (session: Pick<LiveSession, 'header'>): boolean => session.header.origin === 'subagent'

type Root = { sessionId: string; workId: string }

/** Remembered, because a subagent can outlast the one that started it. */
const roots = new WeakMap<LiveSession, Root>()

/** The session that a subagent works in, at whatever depth, with that session's own subagent on the way down. */
export function rootOf(runtime: Runtime, session: LiveSession): Root | null {
  const parent = runtime.agents.get(session.header.parentSession ?? '')?.session
  const root = parent && (isSubagent(parent) ? rootOf(runtime, parent) : { sessionId: parent.id, workId: session.id })
  if (root) roots.set(session, root)
  return roots.get(session) ?? null
}

/** What the adapter remembers of a live session's running turn. */
export class Activity {
  readonly reader: TurnReader
  /** Messages that have left the queue and are not yet in the log. */
  readonly claimed = new Map<string, Message>()
  /** The tool calls under way, those made from code included, in the order they began. */
  readonly calls = new Map<string, { name: string; arguments: unknown }>()
  personTyped = false
  toldStatus: Agent['status'] = 'idle'
  /** Set during the empty turn that opens a new session, which is nobody's business. */
  silent = false

  constructor(sessionId: string) {
    this.reader = new TurnReader(sessionId)
  }

  read(event: LogEvent): TurnFact[] {
    switch (event.type) {
      case 'turn/start':
      case 'turn/end':
        this.forgetTurn()
        break
      case 'user/message':
        this.claimed.delete(event.data.id)
        this.personTyped ||= event.data.source.kind === 'user'
        break
      case 'tool/call':
        this.calls.set(event.data.callId, event.data)
        break
      case 'tool/result':
        this.calls.delete(resultOf(event).callId)
        break
      case 'tool/code-dispatch-start':
      case 'tool/ptc-dispatch-start':
        this.calls.set(event.data.subCallId, event.data)
        break
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        this.calls.delete(event.data.subCallId)
        break
      default:
    }
    return this.reader.read(event)
  }

  forgetTurn(): void {
    this.claimed.clear()
    this.calls.clear()
    this.personTyped = false
  }
}

export type ActivityOf = (session: LiveSession) => Activity

/** Subagents are left out: they belong to their parent's turn, and show as its background work. */
export function watchTurns(runtime: Runtime): ActivityOf {
  const activities = new WeakMap<LiveSession, Activity>()
  const activityOf: ActivityOf = session => {
    const known = activities.get(session)
    if (known) return known
    const activity = new Activity(session.id)
    activities.set(session, activity)
    return activity
  }
  const tell = (activity: Activity, events: TurnFact[]): void => {
    if (!activity.silent) for (const event of events) runtime.tell(event)
  }

  // The plugin may load in the middle of a turn, as after a change of its config.
  for (const { session, status } of runtime.agents.list()) {
    if (status !== 'running') continue
    const activity = activityOf(session)
    activity.toldStatus = status
    for (const event of fromTurnAt(eventsOf(session), session.seq)) activity.read(event)
  }

  runtime.onLog((session, event) => {
    if (isSubagent(session)) return
    const activity = activityOf(session)
    tell(activity, activity.read(event))
  })

  runtime.on('agent/inbox/claimed', ({ agent, message }) => {
    if (isSubagent(agent.session)) return
    const activity = activityOf(agent.session)
    activity.claimed.set(message.id, message)
    activity.personTyped ||= message.source.kind === 'user'
  })

  // The agent's own status is read, not the event's: an earlier listener may have woken it again.
  runtime.on('agent/status', ({ agent: { id: sessionId, session, status } }) => {
    const activity = activityOf(session)
    if (isSubagent(session) || status === activity.toldStatus) return
    activity.toldStatus = status
    if (status === 'idle') {
      activity.forgetTurn()
      tell(activity, activity.reader.close({ kind: 'stopped' }))
    }
    if (!activity.silent) runtime.tell({ type: 'status', sessionId, status })
  })

  runtime.on('agent/disposed', ({ agent: { id: sessionId, session } }) => {
    if (!isSubagent(session)) runtime.tell({ type: 'status', sessionId, status: 'cold' })
  })

  return activityOf
}
