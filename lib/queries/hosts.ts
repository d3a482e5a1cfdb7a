import { useQuery } from '@tanstack/react-query'
import type { HiveHost, HostList } from '../contract/hosts.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { useHealth } from '../live/hooks.ts'

/** A host that comes or goes causes a `resync`. This is for the rest, such as the state of the broker. */
const REFRESH_MS = 10_000

const hostsQuery = liveQuery<HostList>({ key: ['hosts'], fetch: () => api.listHosts() })

/** Undefined where this host works alone. Pass `watch` in one place only, as each caller would get a timer. */
export function useHosts({ watch = false } = {}): HostList | undefined {
  const enabled = useHealth().data?.hostName !== undefined
  return useQuery({ ...hostsQuery, enabled, refetchInterval: watch && REFRESH_MS }).data
}

export const useHost = (name: string | undefined): HiveHost | undefined =>
  useHosts()?.items.find(host => host.name === name)

/** Gives where a host's DSH opens. For this host, that is wherever the page came from. */
export function useHostUrl(): (name: string | undefined) => string {
  const hosts = useHosts()
  return name => hosts?.items.find(host => host.name === name && !host.self)?.url ?? ''
}
