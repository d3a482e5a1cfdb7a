import { Budgets, UsageList, UsageQuery } from '../../../lib/contract/money.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const moneyRoutes: Route[] = [
  route({
    method: 'get',
    path: '/usage',
    name: 'getUsage',
    summary: 'Sum the tokens and cost of work in chains by model, agent, session, chain or day',
    query: UsageQuery,
    result: UsageList,
    run: ({ hive, query }) => hive.money.usage(query),
  }),
  route({
    method: 'get',
    path: '/budgets',
    name: 'getBudgets',
    summary: "Read the prices, the budgets and today's cost",
    result: Budgets,
    run: ({ hive }) => hive.money.budgets(),
  }),
]
