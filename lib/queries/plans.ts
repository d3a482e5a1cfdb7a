import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { HiveEvent } from '../contract/events.ts'
import type { Plan } from '../contract/plans.ts'
import type { Relay } from '../contract/relays.ts'
import { resultOf } from '../contract/standing.ts'
import { USER } from '../contract/vocabulary.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { relaysIn } from '../live/patches.ts'
import { relaysOfTasks } from '../plans/relays.ts'

/** A run or a retry gives tasks other relays. Whatever else happens to a task comes as a change of its relay. */
const isNewRun = (event: HiveEvent): boolean => event.type === 'plans'

const changedIn = (events: HiveEvent[]): Map<string, Relay> =>
  new Map(relaysIn(events).flatMap(relay => (relay.from === USER ? [[relay.id, relay] as const] : [])))

function withStates(plan: Plan, changed: Map<string, Relay>): Plan {
  if (!plan.tasks.some(task => changed.has(task.relayId))) return plan
  return {
    ...plan,
    tasks: plan.tasks.map(task => {
      const relay = changed.get(task.relayId)
      return relay ? { ...task, state: relay.state, result: resultOf(relay) ?? undefined } : task
    }),
  }
}

export const usePlans = (): UseQueryResult<Plan[]> =>
  useQuery(
    liveQuery<Plan[]>({
      key: ['plans'],
      fetch: async () => (await api.listPlans()).items,
      patch(plans, events) {
        const changed = changedIn(events)
        return changed.size > 0 ? plans.map(plan => withStates(plan, changed)) : plans
      },
      refetchOn: isNewRun,
    }),
  )

/** `relays` are brief, by the id of their task. */
export type WatchedPlan = { plan: Plan; relays: Map<string, Relay> }

export const usePlan = (name: string): UseQueryResult<WatchedPlan> =>
  useQuery(
    liveQuery<WatchedPlan>({
      key: ['plan', name],
      async fetch() {
        const plan = await api.getPlan(name)
        return { plan, relays: await relaysOfTasks(api, plan.tasks) }
      },
      patch(watched, events) {
        const changed = changedIn(events)
        const plan = withStates(watched.plan, changed)
        if (plan === watched.plan) return watched
        return { plan, relays: new Map([...watched.relays].map(([id, relay]) => [id, changed.get(relay.id) ?? relay])) }
      },
      refetchOn: isNewRun,
    }),
  )
