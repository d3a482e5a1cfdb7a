import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'
import { AppShell } from '@/components/shell/app-shell.tsx'
import { Providers } from '@/components/shell/providers.tsx'
import { BASE_PATH } from '@/lib/contract/vocabulary.ts'
import './globals.css'

export const metadata: Metadata = {
  applicationName: 'Session Hive',
  description: 'What your DeepSeek Harness sessions are doing, and what needs you.',
}

export const viewport: Viewport = {
  interactiveWidget: 'resizes-content',
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f6f6f4' },
    { media: '(prefers-color-scheme: dark)', color: '#0d0e10' },
  ],
}

/** Runs before the first paint, so that a dark page never flashes white. */
const APPLY_THEME = `{let t;try{t=JSON.parse(localStorage['session-hive:theme'])}catch{}document.documentElement.dataset.theme=t==='light'||t==='dark'?t:matchMedia('(prefers-color-scheme: dark)').matches?'dark':'light'}`

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{APPLY_THEME}</script>
        <link rel="icon" type="image/svg+xml" href={`${BASE_PATH}/icon.svg`} />
        <link rel="apple-touch-icon" href={`${BASE_PATH}/icon-192.png`} />
        <link rel="manifest" href={`${BASE_PATH}/manifest.webmanifest`} crossOrigin="use-credentials" />
      </head>
      <body>
        <noscript>Session Hive needs JavaScript.</noscript>
        <Providers>
          <AppShell>{children}</AppShell>
        </Providers>
      </body>
    </html>
  )
}
