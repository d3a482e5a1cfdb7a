/** By code. `{message}` is the server's own English sentence, for where only it can name the cause. */
export const errors = {
  refused: {
    INVALID_ARGUMENT: '{message}',
    SELF_TARGET: 'That session sent this task. Pick another one.',
    AMBIGUOUS_TARGET: '{message}',
    SUBAGENT: '{message}',
    UNAUTHORIZED: 'Your sign-in has run out. Reload the page to sign in again.',
    FORBIDDEN: '{message}',
    NOT_FOUND: 'It is no longer there. The link may be out of date.',
    TARGET_NOT_FOUND: 'That session is no longer there. Pick another one.',
    TARGET_UNAVAILABLE: '{message}',
    ALREADY_ANSWERED: 'This item was already answered or closed, so your answer was not used.',
    ALREADY_ENDED: 'This task has already ended.',
    ALREADY_RETRIED: 'This task was already sent again. Open its next attempt.',
    TOO_LARGE:
      'A message can have {limit, number} bytes at most (maxMessageBytes). Put the text in a file and send its path.',
    ALREADY_EXISTS: '{message}',
    QUEUE_FULL: '{message}',
    INTERNAL: '{message}',
    UNSUPPORTED: '{message}',
    HOST_ERROR: '{message}',
    HOST_UNREACHABLE: '{message}',
    HIVE_OFF: '{message}',
    LEDGER_UNWRITABLE: '{message}',
  },
  /** `{cause}` is the part of the message that quotes a model or its provider. */
  ended: {
    CANCELLED: '{message}',
    DENIED: 'You denied this relay.',
    EXPIRED: '{message}',
    DEPENDENCY_FAILED: '{message}',
    TARGET_UNAVAILABLE: '{message}',
    TASK_FAILED: 'It could not do the task: {message}',
    TARGET_FAILED: 'Its turn failed. {cause}',
    TARGET_REPLY_MISSING: 'Its turn ended without a reply. {cause}',
  },
} as const
