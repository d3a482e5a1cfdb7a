import clsx from 'clsx'
import { memo, type ReactNode } from 'react'
import { ListedCost } from '@/components/money/cost.tsx'
import { RelayActions } from '@/components/relays/relay-actions.tsx'
import { RelayDetail } from '@/components/relays/relay-detail.tsx'
import { useBlockerText } from '@/components/relays/use-blocker-text.ts'
import { ChangesMark } from '@/components/review/changes-line.tsx'
import { StateBadge } from '@/components/ui/badge.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { waitAt } from '@/lib/view/blockers.ts'
import { plainLine } from '@/lib/view/labels.ts'
import { TaskName } from './task-list.tsx'

type RowProps = { id: string; after: string[]; relay: Relay; opened: boolean; onOpen(id: string | null): void }

/** One task of a running plan, with its outcome or why it waits. */
export const TaskRow = memo(function TaskRow({ id, after, relay, opened, onOpen }: RowProps): ReactNode {
  const blockerText = useBlockerText()
  const endingText = useEndingText()
  const wait = waitAt(relay)
  const news = wait ? blockerText(wait) : (endingText(relay.error) ?? plainLine(relay.reply?.text ?? ''))
  return (
    <li>
      <div className="relative grid min-h-14 @2xl:grid-cols-[6rem_minmax(0,1fr)_9rem_3.5rem_3.75rem] grid-cols-[auto_minmax(0,1fr)_auto_auto] items-center gap-x-3 px-4 py-2 hover:bg-hover">
        <StateBadge state={relay.state} blocker={relay.blocker} shape="plain" className="pointer-events-none" />
        <div className="@max-2xl:order-last @max-2xl:col-span-4 min-w-0">
          <button
            type="button"
            aria-expanded={opened}
            onClick={() => onOpen(opened ? null : id)}
            className="row-link block max-w-full text-left"
          >
            <TaskName id={id} label={plainLine(relay.label)} after={after} />
          </button>
          <div className="flex items-center gap-2 text-xs">
            <p className={clsx('truncate', relay.state === 'failed' ? 'text-danger' : 'text-muted')}>{news}</p>
            <ChangesMark relay={relay} />
          </div>
        </div>
        <span className="truncate text-muted text-xs">{relay.toTitle}</span>
        <span className="text-right text-muted text-xs">
          <ListedCost usage={relay.usage} />
        </span>
        <div className="-mr-1.5 justify-self-end">{!opened && <RelayActions compact relay={relay} />}</div>
      </div>
      {opened && (
        <div className="border-t bg-sunken p-4">
          <RelayDetail id={relay.id} within="graph" />
        </div>
      )}
    </li>
  )
})
