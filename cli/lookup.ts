import { ApiError, type HiveClient } from '../lib/api/index.ts'
import { collect } from '../lib/api/pages.ts'
import { fold } from '../lib/contract/search.ts'
import { oneLine } from '../lib/contract/text.ts'
import { USER } from '../lib/contract/vocabulary.ts'
import { Failure, misuse } from './failure.ts'

/** Names match whatever their spacing and letter case. */
export const sameName = (one: string, other: string): boolean => oneLine(fold(one)) === oneLine(fold(other))

/** The id of the session with this id or title. A session that is gone is still found by its id in the ledger. */
export async function sessionIdOf(api: HiveClient, name: string): Promise<string> {
  if (name === USER) return USER
  const { items } = await collect(page => api.listSessions({ ...page, q: name.replace(/@(?=[^@]*$)/, ' ') }))
  if (items.some(({ id }) => id === name)) return name
  const [only, ...others] = items.filter(
    ({ title, host }) => sameName(title, name) || (host && sameName(`${title}@${host}`, name)),
  )
  if (only && others.length === 0) return only.id
  if (only) {
    const candidates = [only, ...others].slice(0, 5).map(({ id, cwd }) => `${id} in ${cwd}`)
    throw new Failure(`${others.length + 1} sessions have the title "${name}". Use an id: ${candidates.join(', ')}.`)
  }
  if ((await api.listRelays({ session: name, limit: 1, brief: true })).items.length > 0) return name
  throw new Failure(`No session has the id or title "${name}". "session-hive sessions" lists them.`)
}

export const isChain = async (api: HiveClient, id: string): Promise<boolean> =>
  (await api.listRelays({ chain: id, limit: 1, brief: true })).items.length > 0

/** The id of the chain with this id, or of the chain of the relay with this id. */
export async function chainIdOf(api: HiveClient, id: string): Promise<string> {
  if (await isChain(api, id)) return id
  const chainId =
    (await api.getRelay(id).catch(unlessMissing))?.chainId ?? (await api.getChain(id).catch(unlessMissing))?.id
  if (!chainId) throw new Failure(`No chain or relay has the id ${id}. "session-hive relays" lists the relays.`)
  return chainId
}

export async function refuseChainId(api: HiveClient, id: string): Promise<void> {
  if (await isChain(api, id)) throw misuse(`${id} is a chain, not a relay. Put --chain before it.`)
}

/** The relay that an inbox item with this id is about. Any other id is taken as a relay's. */
export async function reviewedRelay(api: HiveClient, id: string): Promise<string> {
  return (await api.getItem(id).catch(unlessMissing))?.relayId ?? id
}

export function unlessMissing(error: unknown): undefined {
  if (error instanceof ApiError && error.code === 'NOT_FOUND') return undefined
  throw error
}
