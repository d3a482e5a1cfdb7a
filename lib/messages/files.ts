export const files = {
  attach: 'Attach files',
  remove: 'Remove {name}',
  request: 'Files of the task',
  reply: 'Files of the reply',
} as const
