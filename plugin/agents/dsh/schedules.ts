// The reminders that a session has set for itself. Each starts a turn later, so it is background work of its task.

import type { Agent, LiveSession, LogEvent } from './dsh.ts'
import { eventsOf } from './logs.ts'
import type { Runtime } from './runtime.ts'

/** One that has fired for the last time stays known, since its message may still wait in the session's queue. */
type Schedule = { prompt: string; startedAt: number; repeats: boolean; active: boolean }

export type Schedules = {
  of(agent: Agent): ReadonlyMap<string, Schedule>
  /** Does nothing unless `id` names an active schedule of the session. */
  cancel(agent: Agent, id: string): void
}

function apply(schedules: Map<string, Schedule>, event: LogEvent): void {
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

export function watchSchedules(runtime: Runtime): Schedules {
  const known = new WeakMap<LiveSession, Map<string, Schedule>>()

  function of({ session }: Agent): Map<string, Schedule> {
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
      // The log is the schedule's store, and this is the event that DSH's own `schedule_delete` writes.
      if (of(agent).get(id)?.active) agent.session.append('schedule/change', { version: 1, operation: 'delete', id })
    },
  }
}
