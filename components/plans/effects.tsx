// What a run changes beside starting tasks. A person sees it before it happens.

import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { useCostText } from '@/components/money/cost.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import type { PlanCheck, PlanEffect } from '@/lib/contract/plans.ts'
import { clip } from '@/lib/contract/text.ts'

function EffectText({ effect }: { effect: PlanEffect }): ReactNode {
  const t = useTranslations('plans.effects')
  const costText = useCostText()
  if (effect.kind === 'budget') {
    const { from, to } = effect
    const amounts = { from: from === null ? t('none') : costText(from), to: costText(to) }
    return t(from !== null && to > from ? 'raised' : 'budget', amounts)
  }
  if (effect.kind !== 'pool')
    return t(effect.kind, { count: effect.tasks.length, ids: clip(effect.tasks.join(', '), 300) })
  return (
    <>
      {t('pool', { name: effect.name })}
      {effect.changes.map(({ key, from, to }) => (
        <code key={key} className="mt-1 block font-mono text-xs">
          {key}: {from ?? t('none')} → {to ?? t('none')}
        </code>
      ))}
    </>
  )
}

export function Effects({ check: { effects, warnings } }: { check: PlanCheck }): ReactNode {
  return warnings.map(warning => {
    const effect = effects.find(({ message }) => message === warning)
    return (
      <Notice key={warning} tone="attention">
        {effect ? <EffectText effect={effect} /> : warning}
      </Notice>
    )
  })
}

type DialogProps = { check: PlanCheck; note?: string; busy: boolean; error: unknown; onRun(): void; onClose(): void }

export function RunDialog({ check, note, busy, error, onRun, onClose }: DialogProps): ReactNode {
  const t = useTranslations('plans')
  const { name, tasks } = check
  const choices = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t('view.keep')}
      </Button>
      <Button variant="primary" icon={Play} busy={busy} onClick={onRun}>
        {t('form.run')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('effects.title')} size="sm" onClose={onClose} footer={choices}>
      <div className="space-y-2">
        <p>
          {t('check.summary', { name, starting: tasks.filter(task => task.starts).length, total: tasks.length })} {note}
        </p>
        <Effects check={check} />
        <InlineError error={error} />
      </div>
    </Dialog>
  )
}
