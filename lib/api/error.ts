import type { ErrorCode } from '../contract/errors.ts'

/** The server's codes, and two for an answer that never came from it. */
export type ApiErrorCode = ErrorCode | 'UNREACHABLE' | 'BAD_RESPONSE'

/** A call that failed. Its message names the cause and the fix. `status` is 0 where nothing answered. */
export class ApiError extends Error {
  override readonly name = 'ApiError'
  readonly code: ApiErrorCode
  readonly status: number

  constructor(code: ApiErrorCode, message: string, status: number, options?: ErrorOptions) {
    super(message, options)
    this.code = code
    this.status = status
  }
}
