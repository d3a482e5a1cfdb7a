import clsx from 'clsx'
import { CornerDownRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { HostLabel } from '@/components/hosts/host-label.tsx'
import { useBlockerText } from '@/components/relays/use-blocker-text.ts'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { useNameOf } from '@/components/ui/use-name-of.ts'
import type { Graph } from '@/lib/contract/relays.ts'
import type { Waits } from '@/lib/view/blockers.ts'
import { workspaceName } from '@/lib/view/format.ts'
import type { Selection } from '@/lib/view/graph-selection.ts'
import { NodeStatus } from './node-status.tsx'

type ListProps = {
  graph: Graph
  selection: Selection | undefined
  waits: Waits
  onSelect(selection: Selection): void
}

/** The facts of the picture as text: each sender, what it waits for, and what it sent to whom. */
export function GraphList({ graph, selection, waits, onSelect }: ListProps): ReactNode {
  const t = useTranslations('relays')
  const blockerText = useBlockerText()
  const nameOf = useNameOf()
  const nodes = new Map(graph.nodes.map(node => [node.id, node]))
  const sentBy = Map.groupBy(graph.edges, edge => edge.from)
  const isSelected = (from: string, to: string): boolean =>
    selection !== undefined && 'from' in selection && selection.from.includes(from) && selection.to.includes(to)

  return (
    <ul className="@container absolute inset-0 overflow-y-auto">
      {graph.nodes
        .filter(node => sentBy.has(node.id))
        .map(sender => {
          const wait = waits.of(sender.id)
          return (
            <li key={sender.id} className="border-b">
              <div className="relative border-b bg-sunken px-4 py-2 hover:bg-hover md:px-6">
                <h2 className="flex items-center gap-2">
                  <button
                    type="button"
                    onClick={() => onSelect({ session: sender.id })}
                    className="row-link truncate py-0.5 font-semibold"
                  >
                    {nameOf(sender.id, sender.title)}
                  </button>{' '}
                  <NodeStatus node={sender} /> <HostLabel name={sender.host} />
                  <span className="ml-auto max-w-40 shrink-0 truncate text-faint text-xs">
                    {workspaceName(sender.project)}
                  </span>
                </h2>
                {wait && <p className="text-muted wrap-anywhere">{blockerText(wait)}</p>}
              </div>
              <ul>
                {sentBy.get(sender.id)?.map(({ id, from, to, state, count, failed, relays: [first] }) => (
                  <li key={id}>
                    <button
                      type="button"
                      aria-pressed={isSelected(from, to)}
                      onClick={() => onSelect({ from: [from], to: [to] })}
                      className={clsx(
                        'flex h-9 w-full items-center gap-3 px-4 text-left md:px-6',
                        isSelected(from, to) ? 'bg-selected' : 'hover:bg-hover',
                      )}
                    >
                      <CornerDownRight className="size-3.5 text-faint" />
                      <span className="@2xl:w-48 @2xl:flex-none flex-1 truncate font-medium">
                        {nameOf(to, nodes.get(to)?.title ?? to)}
                      </span>{' '}
                      <span className="@max-2xl:hidden flex-1 truncate text-muted">{first?.label}</span>{' '}
                      {failed > 0 && count > 1 && (
                        <span className="whitespace-nowrap text-danger text-xs">
                          {t('history.failedCount', { count: failed })}
                        </span>
                      )}{' '}
                      <span className="whitespace-nowrap text-faint text-xs">{t('history.relayCount', { count })}</span>{' '}
                      <StateBadge relay={first ?? { state }} shape="plain" className="min-w-22 @2xl:w-38" />
                    </button>
                  </li>
                ))}
              </ul>
            </li>
          )
        })}
    </ul>
  )
}
