import { BASE_PATH, isInDsh, isPoolTarget } from '../contract/vocabulary.ts'

/** Addresses for `next/link` and the router, which add the base path. */
export const routes = {
  overview: '/',
  running: '/?status=running',
  agents: '/agents/',
  inbox: '/inbox/',
  graph: '/graph/',
  history: '/relays/',
  plans: '/plans/',
  plan: (name: string): string => `/plans/?name=${encodeURIComponent(name)}`,
  editPlan: (name: string): string => `/plans/?edit=${encodeURIComponent(name)}`,
  chains: '/relays/?view=chains',
  report: '/report/',
  grants: '/relays/?view=grants',
  pools: '/pools/',
  launcher: '/launch/',
  newSession: '/launch/?create=true',
  launchTo: (sessionId: string): string => `/launch/?to=${encodeURIComponent(sessionId)}`,
  launch: (chainId: string): string => `/launch/?id=${encodeURIComponent(chainId)}`,
  search: (text: string): string => `/relays/?q=${encodeURIComponent(text)}`,
  mailOf: (sessionId: string): string => `/relays/?session=${encodeURIComponent(sessionId)}`,
  item: (id: string): string => `/inbox/?item=${encodeURIComponent(id)}`,
  chainGraph: (id: string): string => `/graph/?chain=${encodeURIComponent(id)}`,
  relay: (id: string): string => `/relays/?id=${encodeURIComponent(id)}`,
  chain: (id: string): string => `/chain/?id=${encodeURIComponent(id)}`,
  inChain: (chainId: string, relayId: string): string =>
    `/chain/?id=${encodeURIComponent(chainId)}&relay=${encodeURIComponent(relayId)}`,
  /** A task's target may be a pool. */
  session: (id: string): string => (isPoolTarget(id) ? '/pools/' : `/session/?id=${encodeURIComponent(id)}`),
} as const

/** The session in DSH's own page, or an outside agent in ours. It lies outside the base path, so use a plain `<a>`. */
export const jumpUrl = (sessionId: string, hostUrl = ''): string =>
  isInDsh(sessionId) ? `${hostUrl}/?session=${encodeURIComponent(sessionId)}` : BASE_PATH + routes.session(sessionId)
