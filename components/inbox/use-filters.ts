import { parseAsString, type SetValues, useQueryStates } from 'nuqs'
import { INBOX_KINDS, type InboxKind } from '@/lib/contract/vocabulary.ts'

const PARAMS = {
  item: parseAsString,
  state: parseAsString,
  kind: parseAsString,
  session: parseAsString,
  q: parseAsString,
}

export type Filters = { state: 'open' | 'closed'; kind?: InboxKind; session?: string; q: string }

export const NO_FILTERS = { kind: null, session: null, q: null }

export type SetParams = SetValues<typeof PARAMS>

/** The filters and the item being read, kept in the URL. `unknown` names a filter that was not understood. */
export function useFilters(): { filters: Filters; readingId: string | null; unknown?: string; setParams: SetParams } {
  const [params, setParams] = useQueryStates(PARAMS)
  const state = params.state?.trim().toLowerCase()
  const kind = INBOX_KINDS.find(each => each === params.kind?.trim().toLowerCase())
  const unknown = [
    state && state !== 'open' && state !== 'closed' && `state=${params.state}`,
    params.kind && !kind && `kind=${params.kind}`,
  ].find(Boolean)
  return {
    filters: {
      state: state === 'closed' ? state : 'open',
      kind,
      session: params.session || undefined,
      q: params.q ?? '',
    },
    readingId: params.item?.trim() || null,
    unknown: unknown || undefined,
    setParams,
  }
}
