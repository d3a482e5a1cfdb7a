import type { Locale } from '../messages/index.ts'

const UNITS = [
  { seconds: 86_400, en: 'd', zh: '天' },
  { seconds: 3600, en: 'h', zh: '小时' },
  { seconds: 60, en: 'm', zh: '分' },
  { seconds: 1, en: 's', zh: '秒' },
] as const

/** The two largest units, such as `3m 5s`; from ten of the larger on, only that one. */
export function formatDuration(ms: number, locale: Locale): string {
  const seconds = Math.max(0, Math.floor(ms / 1000))
  const [major = UNITS[3], minor] = UNITS.filter(unit => unit.seconds <= seconds)
  const count = Math.floor(seconds / major.seconds)
  const rest = minor && count < 10 ? Math.floor((seconds % major.seconds) / minor.seconds) : 0
  if (minor && rest > 0) return `${count}${major[locale]}${locale === 'en' ? ' ' : ''}${rest}${minor[locale]}`
  return `${count}${locale === 'zh' && major.en === 'm' ? '分钟' : major[locale]}`
}

const COMPACT = {
  en: new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 }),
  zh: new Intl.NumberFormat('zh', { notation: 'compact', maximumFractionDigits: 1 }),
}

export const formatTokens = (tokens: number, locale: Locale): string => COMPACT[locale].format(tokens)

/** The last folder of a path, on any system. */
export const workspaceName = (cwd: string): string => cwd.split(/[\\/]/).findLast(Boolean) ?? cwd
