import { type CSSProperties, type ReactNode, useEffect } from 'react'
import { createRoot } from 'react-dom/client'
import { type ExternalToast, Toaster, toast } from 'sonner'
import { useTheme } from './use-theme.ts'

const ERROR_MS = 10_000

const COLOURS = {
  '--normal-bg': 'var(--color-raised)',
  '--normal-text': 'var(--color-ink)',
  '--normal-border': 'var(--color-line-strong)',
  fontFamily: 'inherit',
} as CSSProperties

function Toasts({ onReady }: { onReady(): void }): ReactNode {
  useEffect(onReady, [onReady])
  return <Toaster theme={useTheme().theme} style={COLOURS} mobileOffset={{ bottom: 72 }} className="wrap-anywhere" />
}

const mounted = new Promise<void>(resolve => {
  createRoot(document.body.appendChild(document.createElement('div'))).render(<Toasts onReady={resolve} />)
})

export async function showToast(kind: 'success' | 'error', message: string, options?: ExternalToast): Promise<void> {
  await mounted
  toast[kind](message, { ...(kind === 'error' && { duration: ERROR_MS }), ...options })
}
