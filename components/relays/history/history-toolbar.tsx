import { ListFilter, X } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { SearchField, Select } from '@/components/ui/field.tsx'
import { toFirstResult } from '@/components/ui/search-results.ts'
import { Segmented } from '@/components/ui/segmented.tsx'
import { SessionPicker } from '@/components/ui/session-picker.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { useNameOf } from '@/components/ui/use-name-of.ts'
import { RELAY_STATES } from '@/lib/contract/vocabulary.ts'
import { useChain, useSession } from '@/lib/live/hooks.ts'
import { BROAD_STATES, CHAIN_SORTS, type HistoryFilters, type HistoryParams } from '@/lib/view/history-filters.ts'

function Chip({ name, onRemove }: { name: string; onRemove(): void }): ReactNode {
  const t = useTranslations('relays.history')
  return (
    <Button aria-label={t('remove', { name })} onClick={onRemove}>
      <span className="max-w-48 truncate">{name}</span>
      <X className="size-3.5 text-faint" />
    </Button>
  )
}

function ChainChip({ id, onRemove }: { id: string; onRemove(): void }): ReactNode {
  const t = useTranslations('relays.history')
  return <Chip name={t('inChain', { label: useChain(id).data?.label ?? id })} onRemove={onRemove} />
}

function SessionFilter({ id = '', onChange }: { id?: string; onChange(id: string | null): void }): ReactNode {
  const t = useTranslations('relays.history')
  const name = useNameOf()(id, useSession(id)?.title ?? id)
  const [picking, setPicking] = useState(false)
  if (id) return <Chip name={name} onRemove={() => onChange(null)} />
  return (
    <>
      <Button icon={ListFilter} onClick={() => setPicking(true)}>
        {t('session')}
      </Button>
      {picking && (
        <Dialog title={t('session')} onClose={() => setPicking(false)}>
          <SessionPicker
            onPick={session => {
              setPicking(false)
              onChange(session.id)
            }}
          />
        </Dialog>
      )}
    </>
  )
}

type ToolbarProps = { search: string; filters: HistoryFilters; onChange(params: Partial<HistoryParams>): void }

export function HistoryToolbar({ search, filters, onChange }: ToolbarProps): ReactNode {
  const t = useTranslations('relays.history')
  const stateName = useTranslations('ui.state')
  const field = useRef<HTMLInputElement>(null)
  const ofRelays = filters.view === 'relays'
  const label = t(ofRelays ? 'search' : 'searchChains')
  useHotkey('/', () => field.current?.focus(), { label })

  const states = [
    { value: '', label: t('anyState') },
    ...BROAD_STATES.map(value => ({ value, label: t(value) })),
    ...(ofRelays ? RELAY_STATES : []).map(value => ({ value, label: stateName(value) })),
  ]
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2 md:px-6">
      <SearchField
        ref={field}
        label={label}
        value={search}
        onChange={q => onChange({ q: q || null })}
        onKeyDown={toFirstResult}
        className="flex-1 basis-full sm:basis-32 md:max-w-md"
      />
      {!ofRelays && (
        <Segmented
          label={t('sort')}
          value={filters.chains.sort ?? 'newest'}
          options={CHAIN_SORTS.map(value => ({ value, label: t(`sorts.${value}`) }))}
          onChange={sort => onChange({ sort })}
        />
      )}
      <Select
        label={t('state')}
        value={filters.relays.state ?? ''}
        options={states}
        onChange={state => onChange({ state: state || null })}
      />
      <SessionFilter id={filters.relays.session} onChange={session => onChange({ session })} />
      {ofRelays && filters.relays.chain && (
        <ChainChip id={filters.relays.chain} onRemove={() => onChange({ chain: null })} />
      )}
    </div>
  )
}
