'use client'

import { type ReactNode, Suspense } from 'react'

export function AppShell({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex h-dvh flex-col md:flex-row">
      <main className="flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden bg-surface md:m-2 md:ml-56 md:rounded-lg md:border">
        <Suspense>{children}</Suspense>
      </main>
    </div>
  )
}
