import type { ErrorCode, ErrorDetails, Fault, RefusalOptions } from '../contract/errors.ts'

/** The server's codes, and two for an answer that never came from it. */
export type ApiErrorCode = ErrorCode | 'UNREACHABLE' | 'BAD_RESPONSE'

/** A call that failed. Its message names the cause and the fix. `status` is 0 where nothing answered. */
export class ApiError extends Error {
  override readonly name = 'ApiError'
  readonly code: ApiErrorCode
  readonly status: number
  /** For a refused plan, where in it each fault lies. */
  readonly faults: Fault[] | undefined
  readonly details: ErrorDetails | undefined

  constructor(code: ApiErrorCode, message: string, status: number, options?: RefusalOptions) {
    super(message, options)
    this.code = code
    this.status = status
    this.faults = options?.faults
    this.details = options?.details
  }
}
