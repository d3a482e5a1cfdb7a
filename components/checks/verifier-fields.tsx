// The fields that say how work is checked, for the forms of pools, launches and sessions.

import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { type Choice, Field, Select, TextField } from '@/components/ui/field.tsx'
import { DEFAULT_ATTEMPTS, LIMITS } from '@/lib/contract/vocabulary.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { usePools } from '@/lib/queries/pools.ts'
import type { VerifierDraft } from '@/lib/view/verifier-draft.ts'

type CommandProps = { name: 'setup' | 'check'; value: string | undefined; onChange(value: string): void }

export function CommandField({ name, value = '', onChange }: CommandProps): ReactNode {
  const t = useTranslations('checks.form')
  return (
    <Field label={t(name)}>
      <TextField
        spellCheck={false}
        autoCapitalize="off"
        maxLength={LIMITS.commandChars}
        placeholder={t(`${name}Hint`)}
        value={value}
        onChange={event => onChange(event.target.value)}
        className="font-mono placeholder:font-sans"
      />
    </Field>
  )
}

type FieldsProps = {
  value: VerifierDraft
  /** The targets that do the work, and so cannot review it. */
  workers: string[]
  onChange(change: VerifierDraft): void
}

export function VerifierFields({
  value: { check, attempts = '', reviewer = '' },
  workers,
  onChange,
}: FieldsProps): ReactNode {
  const t = useTranslations('checks.form')
  const pools = (usePools().data ?? []).map(({ target }) => ({ value: target, label: target }))
  const sessions = [...(useSessions().data?.values() ?? [])].map(({ id, title }) => ({ value: id, label: title || id }))
  const others: Choice<string>[] = [...pools, ...sessions].filter(
    ({ value }) => value === reviewer || !workers.includes(value),
  )
  return (
    <>
      <CommandField name="check" value={check} onChange={next => onChange({ check: next })} />
      <div className="grid grid-cols-[minmax(0,1fr)_6rem] gap-3">
        <Field label={t('reviewer')}>
          <Select
            label={t('reviewer')}
            value={reviewer}
            options={[{ value: '', label: t('nobody') }, ...others]}
            onChange={next => onChange({ reviewer: next })}
          />
        </Field>
        <Field label={t('attempts')}>
          <TextField
            inputMode="numeric"
            placeholder={String(DEFAULT_ATTEMPTS)}
            value={attempts}
            onChange={event => onChange({ attempts: event.target.value })}
          />
        </Field>
      </div>
    </>
  )
}
