import type { HiveClient } from '../api/index.ts'
import type { PlanTask } from '../contract/plans.ts'
import type { Relay } from '../contract/relays.ts'
import { LIMITS, USER } from '../contract/vocabulary.ts'

/** The brief relay of each task, by its id. Tasks that an earlier run finished lie in that run's chain. */
export async function relaysOfTasks(api: HiveClient, tasks: PlanTask[]): Promise<Map<string, Relay>> {
  const relays = new Map<string, Relay>()
  for (const chain of new Set(tasks.map(task => task.chainId))) {
    let cursor: string | undefined
    do {
      const page = await api.listRelays({ chain, from: USER, brief: true, limit: LIMITS.listPage, cursor })
      for (const relay of page.items) relays.set(relay.id, relay)
      cursor = page.nextCursor ?? undefined
    } while (cursor)
  }
  return new Map(
    tasks.flatMap(({ id, relayId }) => {
      const relay = relays.get(relayId)
      return relay ? [[id, relay] as const] : []
    }),
  )
}
