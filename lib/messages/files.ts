export const files = {
  attach: 'Attach files',
  remove: 'Remove {name}',
  tooLarge: '{name} was not attached: a file can be {limit} at most (maxFileBytes).',
  tooMany: 'A task takes {limit, number} files at most, so these were not attached: {names}',
  failed: '{name} was not attached. {reason}',
  request: 'Files of the task',
  reply: 'Files of the reply',
} as const
