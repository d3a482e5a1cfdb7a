import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { hasPrices } from '../contract/costs.ts'
import type { Budgets, UsageList } from '../contract/money.ts'
import type { Report } from '../contract/report.ts'
import type { UsageGroup } from '../contract/vocabulary.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'

/** Sums change with every model step, so they are fetched on a clock and not for each event. */
const SUMS_MS = 5000

const budgetsQuery = liveQuery<Budgets>({ key: ['budgets'], fetch: () => api.getBudgets() })

/** For the prices and the currency, which change only with the config. */
export const useBudgets = (): Budgets | undefined => useQuery(budgetsQuery).data

export const useToday = (): Budgets['today'] | undefined =>
  useQuery({ ...budgetsQuery, staleTime: 0, refetchInterval: SUMS_MS }).data?.today

export function useHasPrices(): boolean {
  const budgets = useBudgets()
  return budgets !== undefined && hasPrices(budgets)
}

export const useUsage = (since: string, by: UsageGroup): UseQueryResult<UsageList> =>
  useQuery({
    ...liveQuery({ key: ['usage', since, by], fetch: () => api.getUsage({ since, by }) }),
    staleTime: 0,
    refetchInterval: SUMS_MS,
    placeholderData: keepPreviousData,
  })

export const useReport = (since: string): UseQueryResult<Report> =>
  useQuery({
    ...liveQuery({
      key: ['report', since],
      fetch: () => api.getReport({ since }),
      refetchOn: event => event.type === 'inbox' || (event.type === 'relay' && event.relay.endedAt !== null),
    }),
    staleTime: 0,
    refetchInterval: SUMS_MS,
    placeholderData: keepPreviousData,
  })
