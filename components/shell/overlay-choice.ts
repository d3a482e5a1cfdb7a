import type { Chain } from '@/lib/contract/relays.ts'
import type { Task } from '@/lib/view/tasks.ts'

export type OverlayName = 'palette' | 'shortcuts' | 'settings'
export type OverlayChoice = OverlayName | { stopChain: Chain } | { cancel: Task } | { handOver: string }
