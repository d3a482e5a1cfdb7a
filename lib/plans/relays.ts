import type { HiveClient } from '../api/index.ts'
import { fetchAll } from '../api/pages.ts'
import type { PlanTask } from '../contract/plans.ts'
import type { Relay } from '../contract/relays.ts'
import { USER } from '../contract/vocabulary.ts'

/** The brief relay of each task, by its id. Tasks that an earlier run finished lie in that run's chain. */
export async function relaysOfTasks(api: HiveClient, tasks: PlanTask[]): Promise<Map<string, Relay>> {
  const relays = new Map<string, Relay>()
  for (const chain of new Set(tasks.map(task => task.chainId))) {
    const sent = await fetchAll(page => api.listRelays({ ...page, chain, from: USER, brief: true }))
    for (const relay of sent) relays.set(relay.id, relay)
  }
  return new Map(
    tasks.flatMap(({ id, relayId }) => {
      const relay = relays.get(relayId)
      return relay ? [[id, relay] as const] : []
    }),
  )
}

export type IgnoredByTask = { task: string; relayId: string; paths: string[] }

/** The files that git left out of the work of each task, unless that task was dropped. */
export function ignoredOfTasks(tasks: PlanTask[], relays: ReadonlyMap<string, Relay>): IgnoredByTask[] {
  return tasks.flatMap(({ id, relayId, landing }) => {
    const paths = (landing?.state !== 'dropped' && relays.get(id)?.changes?.ignored) || []
    return paths.length > 0 ? { task: id, relayId, paths } : []
  })
}
