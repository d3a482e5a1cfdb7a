import type { ErrorBody } from '../contract/common.ts'
import type { ErrorCode, ErrorDetails } from '../contract/errors.ts'
import { API_PATH, BASE_PATH, CALLER_HEADER } from '../contract/vocabulary.ts'
import { ApiError } from './error.ts'

export type ClientOptions = {
  /** The address of DSH or of the dashboard, such as `http://127.0.0.1:3080`. In a browser, its own unless given. */
  baseUrl?: string
  token?: string
  /** In an agent's shell, its `DSH_SESSION_ID`. The calls are then that session's, and not the person's. */
  sessionId?: string
  /** In place of the global one. */
  fetch?(url: string, request: RequestInit): Promise<Response>
}

export type CallOptions = { signal?: AbortSignal }

/** A repeat with the same `idempotencyKey` gives what the first call made, and makes nothing. */
export type SendOptions = CallOptions & { idempotencyKey?: string }

export type Query = Record<string, string | number | boolean | null | undefined>
type Call = SendOptions & {
  query?: Query
  body?: unknown
  bytes?: Blob | Uint8Array<ArrayBuffer>
  headers?: Record<string, string>
}
export type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE'

export type Transport = {
  urlOf(path: string, query?: Query): string
  /** Gives a successful response, unread. */
  open(method: Method, path: string, call?: Call): Promise<Response>
  json<Result>(method: Method, path: string, call?: Call): Promise<Result>
}

/** Drops the dashboard's own path from an address, so that any address copied from the browser works. */
export function hostUrlOf(address: string): string {
  const { origin, pathname } = new URL(address)
  return origin + `${pathname}/`.replace(new RegExp(`${BASE_PATH}/.*`), '').replace(/\/+$/, '')
}

export function createTransport({ baseUrl, token, sessionId, fetch }: ClientOptions): Transport {
  const hostUrl = baseUrl ? hostUrlOf(baseUrl) : ''
  const place = hostUrl || 'this address'

  function urlOf(path: string, query: Query = {}): string {
    const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '')
    const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
    return `${hostUrl}${API_PATH}${path}${search && `?${search}`}`
  }

  function unreachable(cause: unknown): ApiError {
    // Node says why, such as ECONNREFUSED or a bad certificate. A browser does not.
    const code = (cause as { cause?: { code?: string } }).cause?.code
    const fix =
      code === 'ERR_SSL_WRONG_VERSION_NUMBER' ? 'It speaks no TLS, so use http://.' : 'Check that DSH runs there.'
    const message = `Nothing answers at ${place}${code ? ` (${code})` : ''}. ${fix}`
    return new ApiError('UNREACHABLE', message, 0, { cause })
  }

  const notOurs = (status: number): ApiError =>
    new ApiError(
      'BAD_RESPONSE',
      `What answers at ${place} is not Session Hive (HTTP ${status}). Check that DSH runs there with the plugin.`,
      status,
    )

  async function refusalOf(response: Response): Promise<ApiError> {
    const body: Partial<ErrorBody> | null = await response.json().catch(() => null)
    if (!body?.error?.code) return notOurs(response.status)
    const { code, message, faults, details } = body.error
    return new ApiError(code as ErrorCode, message, response.status, { faults, details: details as ErrorDetails })
  }

  async function open(method: Method, path: string, call: Call = {}): Promise<Response> {
    const { query, body, bytes, headers, signal, idempotencyKey } = call
    const response = await (fetch ?? globalThis.fetch)(urlOf(path, query), {
      method,
      signal,
      body: body === undefined ? bytes : JSON.stringify(body),
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(bytes && { 'content-type': 'application/octet-stream' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
        ...(sessionId && { [CALLER_HEADER]: encodeURI(sessionId) }),
        ...headers,
      },
    }).catch((cause: unknown) => {
      signal?.throwIfAborted()
      throw unreachable(cause)
    })
    if (!response.ok) throw await refusalOf(response)
    // DSH answers every path that no plugin serves with its own page.
    if (response.headers.get('content-type')?.startsWith('text/html')) throw notOurs(response.status)
    return response
  }

  async function json<Result>(method: Method, path: string, call?: Call): Promise<Result> {
    const response = await open(method, path, call)
    if (response.status === 204) return undefined as Result
    return response.json().catch((cause: unknown) => {
      call?.signal?.throwIfAborted()
      throw cause instanceof SyntaxError ? notOurs(response.status) : unreachable(cause)
    })
  }

  return { urlOf, open, json }
}
