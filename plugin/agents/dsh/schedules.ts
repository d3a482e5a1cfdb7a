// The reminders that a session has set for itself. Each starts a turn later, so it is background work of its task.

import type { Agent, LiveSession, LogEvent, ScheduleStore, StoredSchedule } from './dsh.ts'
import { eventsOf } from './logs.ts'
import type { Runtime } from './runtime.ts'

/** One that has fired for the last time stays known, since its message may still wait in the session's queue. */
type Schedule = { prompt: string; startedAt: number; active: boolean }

export type Schedules = {
  of(agent: Agent): ReadonlyMap<string, Schedule>
  /** Does nothing unless `id` names an active schedule of the session. */
  cancel(agent: Agent, id: string): void
}

type LoggedSchedules = Map<string, Schedule & { repeats: boolean }>

function apply(schedules: LoggedSchedules, event: LogEvent): void {
  if (event.type !== 'schedule/change') return
  const { data, time: startedAt } = event
  if (data.operation === 'create') {
    const { id, prompt, kind } = data.schedule
    schedules.set(id, { prompt, startedAt, repeats: kind === 'every', active: true })
    return
  }
  const schedule = schedules.get(data.id)
  if (schedule && (data.operation === 'delete' || !schedule.repeats)) schedule.active = false
}

/** DSH 0.1.0 keeps a session's schedules in its log. */
function watchLogs(runtime: Runtime): Schedules {
  const known = new WeakMap<LiveSession, LoggedSchedules>()

  function of({ session }: Agent): LoggedSchedules {
    let schedules = known.get(session)
    if (!schedules) {
      schedules = new Map()
      for (const event of eventsOf(session)) apply(schedules, event)
      known.set(session, schedules)
    }
    return schedules
  }

  runtime.onLog((session, event) => {
    const schedules = event.type === 'schedule/change' && known.get(session)
    if (schedules) apply(schedules, event)
  })

  return {
    of,
    cancel(agent, id) {
      // This is the event that DSH's own `schedule_delete` writes.
      if (of(agent).get(id)?.active) agent.session.append('schedule/change', { version: 1, operation: 'delete', id })
    },
  }
}

/** A schedule that fires in another session than its maker's never reports back, and must outlast its maker. */
function ownerOf({ sessionId, target, involvedSessionIds }: StoredSchedule): string | undefined {
  if (!target) return sessionId
  return target.kind === 'session' && target.sessionId === involvedSessionIds?.[0] ? target.sessionId : undefined
}

/** DSH 0.2 keeps all schedules in one store. That answers by promise, so a copy is kept for callers that cannot wait. */
function watchStore(runtime: Runtime, store: ScheduleStore, onChange: (sessionId: string) => void): Schedules {
  let bySession = new Map<string, Map<string, Schedule>>()

  /** Where DSH stores no time of creation, a new schedule counts as made at `seenAt`. */
  async function readStore(seenAt: number): Promise<void> {
    const entries = await store.catalog()
    const before = bySession
    bySession = new Map()
    for (const entry of entries) {
      const [{ id, prompt, status, createdAt }, owner] = [entry, ownerOf(entry)]
      if (!owner) continue
      const startedAt = createdAt ? Date.parse(createdAt) : (before.get(owner)?.get(id)?.startedAt ?? seenAt)
      const schedule = { prompt, startedAt, active: status === 'active' }
      bySession.set(owner, (bySession.get(owner) ?? new Map()).set(id, schedule))
    }
    for (const sessionId of before.keys()) if (runtime.agents.get(sessionId)) onChange(sessionId)
  }

  let reading = readStore(0).catch(runtime.report)
  runtime.on('schedule/changed', () => {
    const now = Date.now()
    reading = reading.then(() => readStore(now)).catch(runtime.report)
  })

  return {
    of: agent => bySession.get(agent.id) ?? new Map(),
    cancel({ id: sessionId }, id) {
      if (!bySession.get(sessionId)?.get(id)?.active) return
      // Named as the one who deletes it, the session gets no notice of that.
      const deleted = store.edit?.({ id, action: 'delete' }, sessionId) ?? store.delete?.({ sessionId, id })
      deleted?.catch(runtime.report)
    },
  }
}

/** `onChange` hears of a session whose schedules may have changed outside its own turns. */
export function watchSchedules(runtime: Runtime, onChange: (sessionId: string) => void): Schedules {
  const store = runtime.service('schedule')
  return store?.catalog ? watchStore(runtime, store, onChange) : watchLogs(runtime)
}
