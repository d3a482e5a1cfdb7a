import { Archive, ListChecks, X } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { Button, IconButton } from '@/components/ui/button.tsx'
import { SearchField, Select } from '@/components/ui/field.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { INBOX_KINDS } from '@/lib/contract/vocabulary.ts'
import { useSession } from '@/lib/live/hooks.ts'
import type { Dismissal } from './use-dismissal.ts'
import type { Filters, SetParams } from './use-filters.ts'

type ToolbarProps = { filters: Filters; setParams: SetParams; dismissal: Dismissal }

const BAR = 'flex h-12 shrink-0 items-center gap-2 border-b px-4 pointer-coarse:h-14'

function SessionFilter({ id, onClear }: { id: string; onClear(): void }): ReactNode {
  const t = useTranslations('inbox.filters')
  const title = useSession(id)?.title ?? id
  return (
    <div className="flex shrink-0 items-center gap-2 border-b bg-sunken py-1 pr-4 pl-4 text-muted text-xs">
      <span className="min-w-0 flex-1 truncate">{t('session', { title })}</span>
      <IconButton icon={X} size="sm" label={t('clear')} onClick={onClear} />
    </div>
  )
}

/** The filters or, while rows are selected, what to do with them. Both are as tall, so no row moves. */
export function ListToolbar({ filters, setParams, dismissal }: ToolbarProps): ReactNode {
  const t = useTranslations('inbox')
  const cancel = useTranslations('ui')('cancel')
  const search = useRef<HTMLInputElement>(null)
  const { checked, checkNews } = dismissal
  useHotkey('/', () => search.current?.select(), { label: t('keys.search') })
  useHotkey('shift+x', () => checkNews?.(), { label: t('list.checkAll'), role: 'moves' })

  function leaveSearch(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Enter' || event.key === 'Escape') event.currentTarget.blur()
  }

  return (
    <>
      {checked.size > 0 ? (
        <div className={BAR}>
          <IconButton icon={X} label={cancel} className="-ml-0.5" onClick={dismissal.uncheckAll} />
          <span role="status" className="min-w-0 flex-1 truncate font-medium">
            {t('list.checked', { count: checked.size })}
          </span>
          <Button icon={Archive} busy={dismissal.busy} onClick={() => dismissal.dismiss([...checked])}>
            {t('pane.dismiss')}
            <Kbd keys="e" />
          </Button>
        </div>
      ) : (
        <div className={BAR}>
          {filters.state === 'open' && (
            <IconButton
              icon={ListChecks}
              label={t('list.checkAll')}
              className="-ml-0.5"
              disabled={!checkNews}
              onClick={checkNews}
            />
          )}
          <SearchField
            ref={search}
            label={t('filters.search')}
            value={filters.q}
            onChange={q => setParams({ q: q || null, item: null })}
            onKeyDown={leaveSearch}
            className="flex-1"
          />
          <Select
            label={t('filters.kind')}
            value={filters.kind ?? ''}
            options={[
              { value: '', label: t('filters.allKinds') },
              ...INBOX_KINDS.map(kind => ({ value: kind, label: t(`kind.${kind}`) })),
            ]}
            onChange={kind => setParams({ kind: kind || null, item: null })}
          />
        </div>
      )}
      {filters.session && <SessionFilter id={filters.session} onClear={() => setParams({ session: null })} />}
    </>
  )
}
