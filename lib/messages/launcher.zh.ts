import type { Translation } from './index.ts'
import type { launcher as english } from './launcher.ts'

export const launcher: Translation<typeof english> = {}
