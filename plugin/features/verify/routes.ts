import { z } from 'zod'
import { BaseChecks, CheckOutput, CheckOutputQuery, CheckRun, ChecksQuery } from '../../../lib/contract/verification.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const checkRoutes: Route[] = [
  route({
    method: 'get',
    path: '/relays/{id}/checks',
    name: 'listChecks',
    summary: "List the runs of a task's setup and checks, oldest first, with their output",
    query: ChecksQuery,
    result: z.object({ items: z.array(CheckRun) }),
    run: ({ hive, id, query }) => ({ items: hive.verify.checksOf(id, query.brief) }),
  }),
  route({
    method: 'get',
    path: '/plans/{id}/checks',
    name: 'listBaseChecks',
    summary: "List the checks of the untouched code that a plan's latest run began with",
    query: ChecksQuery,
    result: BaseChecks,
    run: ({ hive, id, query }) => hive.verify.baseChecksOf(hive.plans.get(id).chainId, query.brief),
  }),
  route({
    method: 'get',
    path: '/checks/{id}/output',
    name: 'getCheckOutput',
    summary: "Read on in a check's output",
    description:
      'To follow one that runs, ask again from `nextOffset` at each `check` event, until `running` is false.',
    query: CheckOutputQuery,
    result: CheckOutput,
    run: ({ hive, id, query }) => hive.verify.outputOf(id, query.offset),
  }),
]
