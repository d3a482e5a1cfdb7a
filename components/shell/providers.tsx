'use client'

import { QueryClientProvider, useQuery } from '@tanstack/react-query'
import { NuqsAdapter } from 'nuqs/adapters/next/app'
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react'
import { type AbstractIntlMessages, IntlProvider } from 'use-intl'
import { useTheme } from '@/components/ui/use-theme.ts'
import { BASE_PATH } from '@/lib/contract/vocabulary.ts'
import { createQueryClient, followStream } from '@/lib/live/cache.ts'
import type { Locale } from '@/lib/messages/index.ts'
import { useLocaleChoice } from './use-locale-choice.ts'

type Language = { locale: Locale; messages: AbstractIntlMessages }

async function fetchLanguage(locale: Locale): Promise<Language> {
  const response = await fetch(`${BASE_PATH}/messages/${locale}.json`)
  if (!response.ok) throw new Error(`The messages could not be loaded (HTTP ${response.status}).`)
  return { locale, messages: await response.json() }
}

/** Applies the theme and the language. While the host is away, the page keeps the language that it has. */
function Preferences({ children }: { children: ReactNode }): ReactNode {
  const { theme } = useTheme()
  const [locale] = useLocaleChoice()
  const { data: language } = useQuery({
    queryKey: ['messages', locale],
    queryFn: () => fetchLanguage(locale),
    placeholderData: previous => previous,
    retry: true,
  })

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme
    document.documentElement.lang = language?.locale === 'zh' ? 'zh-CN' : 'en'
  }, [theme, language])

  if (!language) return null
  return (
    <IntlProvider {...language} timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone}>
      {children}
    </IntlProvider>
  )
}

/** Renders nothing at build time: theme, language, drafts and data are known only in the browser. */
export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient)
  const [inBrowser, setInBrowser] = useState(false)

  useEffect(() => {
    setInBrowser(true)
    return followStream(client)
  }, [client])

  if (!inBrowser) return null
  return (
    <QueryClientProvider client={client}>
      <Preferences>
        <NuqsAdapter>{children}</NuqsAdapter>
      </Preferences>
    </QueryClientProvider>
  )
}
