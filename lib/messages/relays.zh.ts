import type { Translation } from './index.ts'
import type { relays as english } from './relays.ts'

export const relays: Translation<typeof english> = {}
