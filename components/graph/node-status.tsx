import type { ReactNode } from 'react'
import { StatusBadge } from '@/components/ui/state-badge.tsx'
import type { GraphNode } from '@/lib/contract/relays.ts'
import { isPoolTarget, USER } from '@/lib/contract/vocabulary.ts'
import { useSession } from '@/lib/live/hooks.ts'
import { type ShownStatus, shownStatus } from '@/lib/view/status.ts'

export function useNodeStatus(node: GraphNode): ShownStatus {
  const session = useSession(node.id)
  if (session) return shownStatus(session)
  return node.archived ? 'archived' : node.status
}

export function NodeStatus({ node }: { node: GraphNode }): ReactNode {
  const status = useNodeStatus(node)
  return node.id !== USER && !isPoolTarget(node.id) && <StatusBadge status={status} />
}
