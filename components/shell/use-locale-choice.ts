import { useStored } from '@/components/ui/use-stored.ts'
import type { Locale } from '@/lib/messages/index.ts'

/** The language that was picked, or else the browser's. */
export function useLocaleChoice(): [Locale, (locale: Locale) => void] {
  const [choice, choose] = useStored<Locale | null>('locale', null)
  const browser = navigator.language.toLowerCase().startsWith('zh') ? 'zh' : 'en'
  return [LANGUAGES.find(({ value }) => value === choice)?.value ?? browser, choose]
}

/** Each in its own words, for someone who cannot read the current one. */
export const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '中文' },
] as const
