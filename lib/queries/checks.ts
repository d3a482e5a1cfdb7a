import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query'
import type { HiveEvent } from '../contract/events.ts'
import type { BaseChecks, CheckOutput, CheckRun } from '../contract/verification.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'

/** How much of an output's end is kept on screen. */
export const SHOWN_OUTPUT_CHARS = 60_000

/** Oldest first, each with only the end of its output. */
export const useChecks = (relayId: string): UseQueryResult<CheckRun[]> =>
  useQuery(
    liveQuery({
      key: ['checks', relayId],
      fetch: async () => (await api.listChecks(relayId, { brief: true })).items,
      refetchOn: event =>
        event.type === 'check'
          ? event.relayIds.includes(relayId)
          : event.type === 'relay' && event.relay.id === relayId,
    }),
  )

export function useBaseChecks(plan: string): UseQueryResult<BaseChecks> {
  const mayChange = (event: HiveEvent): boolean =>
    event.type === 'check' ? event.relayIds.length === 0 : event.type === 'chain' && event.chain.plan === plan
  return useQuery(
    liveQuery<BaseChecks>({
      key: ['base-checks', plan],
      fetch: () => api.listBaseChecks(plan, { brief: true }),
      refetchOn: (event, base) =>
        event.type === 'plans' || (mayChange(event) && (!base || base.state === 'pending' || base.state === 'failed')),
    }),
  )
}

/** Follows a run. Each fetch asks only for what was printed since the last. */
export function useCheckOutput(checkId: string): UseQueryResult<CheckOutput> {
  const client = useQueryClient()
  const key = ['check-output', checkId]
  return useQuery(
    liveQuery<CheckOutput>({
      key,
      async fetch() {
        const known = client.getQueryData<CheckOutput>(key)
        const next = await api.getCheckOutput(checkId, { offset: known?.nextOffset ?? 0 })
        return { ...next, output: ((known?.output ?? '') + next.output).slice(-SHOWN_OUTPUT_CHARS) }
      },
      refetchOn: event => event.type === 'check' && event.checkId === checkId,
    }),
  )
}
