import { HiveError } from '../../../lib/contract/errors.ts'
import { HostList } from '../../../lib/contract/hosts.ts'
import { type Route, route } from '../../doors/http/api/route.ts'

export const hostRoutes: Route[] = [
  route({
    method: 'get',
    path: '/hosts',
    name: 'listHosts',
    summary: 'List the hosts of the hive, with the state of the broker',
    result: HostList,
    run: ({ hive }) => hive.hosts?.list() ?? { items: [], broker: null, unreadable: [] },
  }),
  route({
    method: 'delete',
    path: '/hosts/{id}',
    name: 'forgetHost',
    summary: 'Remove a host that is gone for good',
    description: 'The tasks that wait for it fail, its sessions leave the lists, and its name is free again.',
    run({ hive, id }) {
      if (hive.hosts) return hive.hosts.forget(id)
      throw new HiveError('NOT_FOUND', 'This host works alone. Set "nats" in the configuration to join others.')
    },
  }),
]
