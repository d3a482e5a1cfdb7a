import type { ComponentProps, ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Field, TextField } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { fold } from '@/lib/contract/search.ts'
import { oneLine, titleFits } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { useSessions } from '@/lib/live/hooks.ts'

/** Why DSH would not keep this title as it is, in the screen's language. */
export function useTitleProblem(title: string): string | undefined {
  const t = useTranslations('sessions.title')
  if (!title.trim()) return t('blank')
  return titleFits(title) ? undefined : t('tooLong', { bytes: LIMITS.titleBytes })
}

type TitleProps = Omit<ComponentProps<'input'>, 'onChange'> & {
  value: string
  onChange(title: string): void
  /** Points out a session that has this title already. */
  warn: boolean
}

export function TitleField({ value, onChange, warn, ...rest }: TitleProps): ReactNode {
  const t = useTranslations('sessions')
  const { data: sessions } = useSessions()
  const name = oneLine(fold(value))
  const taken = warn && [...(sessions?.values() ?? [])].find(({ title }) => oneLine(fold(title)) === name)
  return (
    <>
      <Field label={t('view.fields.title')}>
        <TextField required value={value} onChange={event => onChange(event.target.value)} {...rest} />
      </Field>
      {taken && <Notice tone="attention">{t('title.taken', { title: taken.title })}</Notice>}
    </>
  )
}
