'use client'

import { QueryClientProvider } from '@tanstack/react-query'
import { NuqsAdapter } from 'nuqs/adapters/next/app'
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react'
import { type AbstractIntlMessages, IntlProvider } from 'use-intl'
import { useTheme } from '@/components/ui/use-theme.ts'
import { createQueryClient, followStream } from '@/lib/live/cache.ts'
import { english, type Locale } from '@/lib/messages/index.ts'
import { useLocaleChoice } from './use-locale-choice.ts'

type Language = { locale: Locale; messages: AbstractIntlMessages }

const ENGLISH: Language = { locale: 'en', messages: english }

/** Chinese loads on demand. Where it cannot, as the host is away, the page stays in English. */
async function loadLanguage(locale: Locale): Promise<Language> {
  if (locale === 'en') return ENGLISH
  return import('@/lib/messages/index.zh.ts').then(
    ({ chinese }) => ({ locale, messages: chinese }),
    () => ENGLISH,
  )
}

/** Renders nothing at build time: theme, language, drafts and data are known only in the browser. */
export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [inBrowser, setInBrowser] = useState(false)
  useEffect(() => setInBrowser(true), [])
  return inBrowser && <BrowserProviders>{children}</BrowserProviders>
}

function BrowserProviders({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient)
  const [locale] = useLocaleChoice()
  const [language, setLanguage] = useState(locale === 'en' ? ENGLISH : undefined)
  const { theme } = useTheme()

  useEffect(() => followStream(client), [client])

  useEffect(() => {
    let wanted = true
    void loadLanguage(locale).then(loaded => wanted && setLanguage(loaded))
    return () => {
      wanted = false
    }
  }, [locale])

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme
    document.documentElement.lang = language?.locale === 'zh' ? 'zh-CN' : 'en'
  }, [theme, language])

  if (!language) return null
  return (
    <IntlProvider {...language} timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone}>
      <QueryClientProvider client={client}>
        <NuqsAdapter>{children}</NuqsAdapter>
      </QueryClientProvider>
    </IntlProvider>
  )
}
