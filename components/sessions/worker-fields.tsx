import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Field, Select, TextField } from '@/components/ui/field.tsx'
import { useHealth } from '@/lib/live/hooks.ts'
import { usePrograms } from '@/lib/queries/pools.ts'
import { ModelField } from './model-field.tsx'

/** An empty text stands for the default. */
type Worker = { agent: string; model: string; preset: string }

type Props = { value: Partial<Worker>; onChange(change: Partial<Worker>): void }

/** Who does the work in a new session: the program, its model and, for DSH, its preset. */
export function WorkerFields({ value: { agent = '', model = '', preset = '' }, onChange }: Props): ReactNode {
  const t = useTranslations('pools.form')
  const words = useTranslations('launcher.create')
  const presets = (useHealth().data?.host.presets ?? []).map(value => ({ value, label: value }))
  const programs = (usePrograms().data ?? []).map(({ name, state }) => ({
    value: name,
    label: state === 'missing' ? t('notInstalled', { name }) : name,
  }))
  return (
    <div className="grid grid-cols-2 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      <Field label={t('agent')}>
        <Select
          label={t('agent')}
          value={agent}
          options={[{ value: '', label: 'DSH' }, ...programs]}
          onChange={next => onChange({ agent: next, model: '', preset: '' })}
        />
      </Field>
      {agent ? (
        <Field label={t('model')}>
          <TextField
            spellCheck={false}
            placeholder={t('ownModel')}
            value={model}
            onChange={event => onChange({ model: event.target.value })}
          />
        </Field>
      ) : (
        <ModelField value={model} onChange={next => onChange({ model: next })} />
      )}
      {!agent && (presets.length > 1 || preset) && (
        <Field label={words('preset')}>
          <Select
            label={words('preset')}
            value={preset}
            options={[{ value: '', label: t('default') }, ...presets]}
            onChange={next => onChange({ preset: next })}
          />
        </Field>
      )}
    </div>
  )
}
