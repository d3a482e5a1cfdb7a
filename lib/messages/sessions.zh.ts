import type { Translation } from './index.ts'
import type { sessions as english } from './sessions.ts'

export const sessions: Translation<typeof english> = {}
