import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Field, Select } from '@/components/ui/field.tsx'
import { useModels } from '@/lib/queries/pools.ts'

/** An empty value stands for DSH's default. */
export function ModelField({ value, onChange }: { value: string; onChange(model: string): void }): ReactNode {
  const t = useTranslations('pools.form')
  const offered = (useModels().data ?? []).map(({ id, name }) => ({ value: id, label: name }))
  const options = [{ value: '', label: t('default') }, ...offered]
  return (
    <Field label={t('model')}>
      <Select label={t('model')} value={value} options={options} onChange={onChange} />
    </Field>
  )
}
