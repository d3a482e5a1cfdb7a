import { Plus, X } from 'lucide-react'
import { parseAsBoolean, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { PoolChoices } from '@/components/pools/pool-choices.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { SessionPicker } from '@/components/ui/session-picker.tsx'
import { isPoolTarget } from '@/lib/contract/vocabulary.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { CreateSessionDialog } from './create-session-dialog.tsx'

type TargetsProps = { chosen: string[]; onChange(chosen: string[]): void; className?: string }

export function Targets({ chosen, onChange, className }: TargetsProps): ReactNode {
  const t = useTranslations('launcher')
  const { data: sessions } = useSessions()
  const [creating, setCreating] = useQueryState('create', parseAsBoolean.withDefault(false))
  const toggle = (id: string): void =>
    onChange(chosen.includes(id) ? chosen.filter(other => other !== id) : [...chosen, id])

  const actions = (
    <>
      {chosen.length > 1 && (
        <Button variant="ghost" size="sm" onClick={() => onChange([])}>
          {t('clear')}
        </Button>
      )}
      <Button size="sm" icon={Plus} onClick={() => setCreating(true)}>
        {t('create.title')}
      </Button>
    </>
  )
  return (
    <Section title={t('to')} action={actions} className={className}>
      <PoolChoices chosen={chosen} onPick={toggle} />
      <SessionPicker forTask={{}} chosen={chosen} onPick={session => toggle(session.id)} className="h-62 sm:h-76" />
      <div className="flex max-h-28 min-h-9 flex-wrap items-center gap-1 overflow-y-auto border-t pt-3">
        {chosen.length === 0 && <span className="text-faint text-xs">{t('noTargets')}</span>}
        {chosen.map(id => {
          const title = isPoolTarget(id) ? id : (sessions?.get(id)?.title ?? (sessions ? t('gone') : '…'))
          return (
            <button
              key={id}
              type="button"
              aria-label={t('remove', { title })}
              onClick={() => toggle(id)}
              className="flex h-6 max-w-48 items-center gap-1 rounded-sm bg-neutral-soft pr-1 pl-2 font-medium text-xs hover:bg-selected"
            >
              <span className="truncate">{title}</span>
              <X className="size-3 text-faint" />
            </button>
          )
        })}
      </div>
      {creating && (
        <CreateSessionDialog
          besideId={chosen.at(-1)}
          onCreated={session => chosen.includes(session.id) || toggle(session.id)}
          onClose={() => setCreating(false)}
        />
      )}
    </Section>
  )
}
