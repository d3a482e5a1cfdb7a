import { ListOrdered, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button, IconButton } from '@/components/ui/button.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { SearchField } from '@/components/ui/field.tsx'
import { SearchList } from '@/components/ui/search-list.tsx'
import { Tick } from '@/components/ui/session-picker.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { InlineError, Skeleton } from '@/components/ui/states.tsx'
import type { Relay } from '@/lib/contract/relays.ts'
import { useLatestReplied, useOpenRelays } from '@/lib/queries/pools.ts'
import { matcher } from '@/lib/view/search.ts'

const SHOWN = 100

type AfterProps = { after: string[]; onChange(after: string[]): void }

function AfterDialog({ after, onChange, onClose }: AfterProps & { onClose(): void }): ReactNode {
  const t = useTranslations('pools.after')
  const open = useOpenRelays()
  const replied = useLatestReplied()
  const [search, setSearch] = useState('')
  const error = open.error ?? replied.error
  const matches = matcher(search)
  // In one order, so that a task that replies meanwhile does not move away from under the pointer.
  const tasks = [...(open.data ?? []), ...(replied.data ?? [])]
    .filter(relay => relay.kind !== 'notice' && matches(relay.id, relay.toTitle, relay.text))
    .sort((a, b) => b.createdAt - a.createdAt || a.label.localeCompare(b.label, undefined, { numeric: true }))
  const isChosen = ({ id }: Relay): boolean => after.includes(id)
  const done = (
    <Button variant="primary" onClick={onClose}>
      {t('done')}
    </Button>
  )

  return (
    <Dialog title={t('title')} onClose={onClose} footer={done}>
      <div className="flex h-80 flex-col gap-2">
        <p className="text-muted">{t('help')}</p>
        <SearchList
          label={t('search')}
          items={tasks.slice(0, SHOWN)}
          search={search}
          onSearch={setSearch}
          isChosen={isChosen}
          onPick={task => onChange(isChosen(task) ? after.filter(id => id !== task.id) : [...after, task.id])}
          field={input => (
            <SearchField
              {...input}
              data-autofocus
              label={t('search')}
              onChange={(_, event) => input.onChange?.(event)}
            />
          )}
        >
          {task => (
            <>
              <Tick on={isChosen(task)} />
              <StateBadge relay={task} shape="icon" />
              <span className="min-w-0 flex-1 truncate font-medium">{task.label}</span>
              <span className="max-w-32 shrink-0 truncate text-faint text-xs">{task.toTitle}</span>
            </>
          )}
        </SearchList>
        <InlineError error={error} />
        {open.isPending && <Skeleton />}
        {open.data && tasks.length === 0 && <p className="m-auto text-muted">{t(search ? 'noMatch' : 'none')}</p>}
      </div>
    </Dialog>
  )
}

/** Picks the tasks that a new one comes after. */
export function AfterField({ after, onChange }: AfterProps): ReactNode {
  const t = useTranslations('pools.after')
  const [picking, setPicking] = useState(false)
  return (
    <div className="flex items-center gap-1">
      <Button size="sm" icon={ListOrdered} onClick={() => setPicking(true)}>
        {t('button', { count: after.length })}
      </Button>
      {after.length > 0 && <IconButton size="sm" icon={X} label={t('clear')} onClick={() => onChange([])} />}
      {picking && <AfterDialog after={after} onChange={onChange} onClose={() => setPicking(false)} />}
    </div>
  )
}
