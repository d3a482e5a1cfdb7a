import { Report, ReportQuery } from '../../../lib/contract/report.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const reportRoutes: Route[] = [
  route({
    method: 'get',
    path: '/report',
    name: 'getReport',
    summary: 'Read what was done, what failed, what waits for a person, and what it cost',
    query: ReportQuery,
    result: Report,
    run: ({ hive, query }) => hive.morningReport(query),
  }),
]
