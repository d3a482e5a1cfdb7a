import type { ReactNode } from 'react'
import { useFormatter } from 'use-intl'

export function LineCounts({ additions, deletions }: { additions: number; deletions: number }): ReactNode {
  const { number } = useFormatter()
  return (
    <span className="inline-flex shrink-0 gap-1.5 font-mono text-xs">
      {additions > 0 && <span className="text-success">+{number(additions)}</span>}
      {deletions > 0 && <span className="text-danger">−{number(deletions)}</span>}
    </span>
  )
}
