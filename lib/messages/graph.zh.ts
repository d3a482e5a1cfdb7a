import type { graph as english } from './graph.ts'
import type { Translation } from './index.ts'

export const graph: Translation<typeof english> = {}
