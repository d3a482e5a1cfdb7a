import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Field, TextArea } from '@/components/ui/field.tsx'
import { LIMITS } from '@/lib/contract/vocabulary.ts'

type RoleProps = { value: string; onChange(role: string): void; 'data-autofocus'?: boolean }

export function RoleField({ onChange, ...input }: RoleProps): ReactNode {
  const t = useTranslations('sessions.role')
  return (
    <Field label={t('label')}>
      <TextArea
        {...input}
        maxLength={LIMITS.roleChars}
        placeholder={t('hint')}
        onChange={event => onChange(event.target.value)}
        onKeyDown={event => {
          // A role is one line that may wrap, so Enter submits, as in the fields beside it.
          if (event.key !== 'Enter' || event.shiftKey) return
          event.preventDefault()
          event.currentTarget.form?.requestSubmit()
        }}
      />
    </Field>
  )
}
