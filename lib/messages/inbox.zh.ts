import type { inbox as english } from './inbox.ts'
import type { Translation } from './index.ts'

export const inbox: Translation<typeof english> = {}
