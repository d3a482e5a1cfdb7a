import { ApiError, type ApiErrorCode, createClient } from '../api/index.ts'
import { LIMITS } from '../contract/vocabulary.ts'

let underWay = new AbortController()

/** The API of the host that served this page. */
export const api = createClient({
  fetch: (url, request) =>
    fetch(url, { ...request, signal: AbortSignal.any([underWay.signal, request.signal ?? underWay.signal]) }),
})

/** Fails every call that is under way as `UNREACHABLE`. A frozen host would keep them open for minutes. */
export function abandonCalls(): void {
  underWay.abort()
  underWay = new AbortController()
}

export const hasCode = (error: unknown, ...codes: ApiErrorCode[]): boolean =>
  error instanceof ApiError && codes.includes(error.code)

/** DSH is down or still starting, or a proxy answers in its place. */
export const isUnreachable = (error: unknown): boolean => hasCode(error, 'UNREACHABLE', 'BAD_RESPONSE')
export const isMissing = (error: unknown): boolean => hasCode(error, 'NOT_FOUND', 'TARGET_NOT_FOUND')
export const isSignedOut = (error: unknown): boolean => hasCode(error, 'UNAUTHORIZED')

/** Calls a route that takes a limited number of ids as often as it takes. */
export async function inBatches<Item>(
  ids: string[],
  call: (ids: string[]) => Promise<{ items: Item[] }>,
): Promise<Item[]> {
  const items: Item[] = []
  for (let start = 0; start < ids.length; start += LIMITS.listPage) {
    items.push(...(await call(ids.slice(start, start + LIMITS.listPage))).items)
  }
  return items
}
