import { useTranslations } from 'use-intl'
import { USER } from '@/lib/contract/vocabulary.ts'

/** A session's title, or "You" for the sender `user` where no script gave its name. */
export function useNameOf(): (id: string, title: string) => string {
  const t = useTranslations('ui')
  return (id, title) => (id === USER && title === USER ? t('you') : title)
}
