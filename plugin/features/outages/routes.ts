import { z } from 'zod'
import { Outage } from '../../../lib/contract/outages.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const outageRoutes: Route[] = [
  route({
    method: 'get',
    path: '/outages',
    name: 'listOutages',
    summary: 'List the providers that do not answer now',
    result: z.object({ items: z.array(Outage) }),
    run: ({ hive }) => ({ items: hive.outages.list() }),
  }),
]
