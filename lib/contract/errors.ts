/** Every way an operation is refused, with the HTTP status that fits it. `lib/messages/errors.ts` words each. */
export const ERROR_STATUS = {
  INVALID_ARGUMENT: 400,
  SELF_TARGET: 400,
  AMBIGUOUS_TARGET: 400,
  SUBAGENT: 400,
  NO_WORKTREE: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  CROSS_WORKSPACE: 403,
  WIDER_PERMISSIONS: 403,
  DENIED: 403,
  NOT_FOUND: 404,
  TARGET_NOT_FOUND: 404,
  TARGET_UNAVAILABLE: 409,
  AGENT_UNAVAILABLE: 409,
  ALREADY_ANSWERED: 409,
  ITEM_CHANGED: 409,
  ALREADY_ENDED: 409,
  ALREADY_RETRIED: 409,
  ALREADY_EXISTS: 409,
  DEPENDENCY_FAILED: 409,
  IDEMPOTENCY_CONFLICT: 409,
  WAIT_CYCLE: 409,
  TASK_VOID: 409,
  NO_TASK: 409,
  CHAIN_LIMIT: 409,
  CANCELLED: 409,
  MERGE_CONFLICT: 409,
  CHECK_FAILED: 409,
  CHECKOUT_DIRTY: 409,
  OTHER_COMMIT: 409,
  OTHER_BRANCH: 409,
  TOO_LARGE: 413,
  QUEUE_FULL: 429,
  TOO_MANY_STREAMS: 429,
  TOO_MANY_CALLS: 429,
  INTERNAL: 500,
  UNSUPPORTED: 501,
  HOST_ERROR: 502,
  GIT_FAILED: 502,
  TARGET_FAILED: 502,
  TASK_FAILED: 502,
  SETUP_FAILED: 502,
  REVIEW_FAILED: 502,
  TARGET_REPLY_MISSING: 502,
  HIVE_OFF: 503,
  HOST_UNREACHABLE: 503,
  EXPIRED: 504,
  WAIT_TIMEOUT: 504,
  LEDGER_UNWRITABLE: 507,
} as const

export type ErrorCode = keyof typeof ERROR_STATUS

/** One thing that is wrong with a body, and the keys and indexes that lead to it. */
export type Fault = { path: (string | number)[]; message: string }

/** Where one code has several causes: which it is, with the values that a screen needs to word it in any language. */
export type ErrorDetails =
  | { reason: 'NO_FOLDER' | 'RELATIVE_PATH' | 'NO_REPOSITORY' | 'NO_COMMIT' | 'DETACHED_HEAD'; path: string }
  | { reason: 'NO_PRESET' | 'NO_MODEL' | 'RESERVED_NAME'; name: string }
  | { reason: 'MESSAGE_TOO_LARGE' | 'TITLE_TOO_LONG' | 'TEXT_TOO_LONG' | 'TOO_MANY_ITEMS'; limit: number }
  | { reason: 'NO_PROGRAM' | 'NO_LOGIN'; name: string; command: string }
  | { reason: 'EMPTY_MESSAGE' | 'NO_FILE' }

export type RefusalOptions = ErrorOptions & { faults?: Fault[]; details?: ErrorDetails }

/** A refusal. Its message names the cause and the fix, in English, for a model, a program or a terminal. */
export class HiveError extends Error {
  override readonly name = 'HiveError'
  readonly code: ErrorCode
  readonly faults: Fault[] | undefined
  readonly details: ErrorDetails | undefined

  constructor(code: ErrorCode, message: string, options?: RefusalOptions) {
    super(message, options)
    this.code = code
    this.faults = options?.faults
    this.details = options?.details
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export const IS_THE_DISK_FULL = 'Is the disk full?'

/** Node's codes and git's words. Of a failed turn, DSH tells only the message. */
export const saysDiskIsFull = (message: string): boolean =>
  message.includes(IS_THE_DISK_FULL) ||
  /\b(ENOSPC|EDQUOT|EFBIG): |No space left on device|Out of diskspace|Dis[ck] quota exceeded|File too large/.test(
    message,
  )

/** For git and DSH's RPC, which give only words: the error with Node's code where those say that the disk is full. */
export const errorFromWords = (message: string): Error =>
  Object.assign(new Error(message), saysDiskIsFull(message) && { code: 'ENOSPC' })
