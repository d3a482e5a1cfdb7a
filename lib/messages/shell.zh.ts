import type { Translation } from './index.ts'
import type { shell as english } from './shell.ts'

export const shell: Translation<typeof english> = {}
