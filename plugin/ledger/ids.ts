import { randomUUID } from 'node:crypto'

/** Short, because models read and repeat ids. The prefix only helps people who read logs. */
export const newId = (prefix: string): string => `${prefix}-${randomUUID().slice(-12)}`
