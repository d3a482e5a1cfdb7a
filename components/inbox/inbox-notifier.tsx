import { useRouter } from 'next/navigation'
import { useEffect, useEffectEvent, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { useBlockingCount, useOpenInbox } from '@/lib/live/hooks.ts'
import { routes } from '@/lib/view/routes.ts'
import { useItemTitle } from './item-words.ts'
import { useNotificationChoice } from './notification-toggle.tsx'
import { viewOf } from './views.tsx'

/** The count fills the icon, as a corner badge cannot be read at 16 pixels. */
function countIcon(count: number): string {
  const label = count > 99 ? '99+' : String(count)
  const size = [26, 21, 15][label.length - 1]
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#f5b324"/><text x="16" y="16" dy=".36em" text-anchor="middle" font-family="system-ui,sans-serif" font-weight="700" font-size="${size}" fill="#1b1c1f">${label}</text></svg>`
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

function useCountInIcon(): void {
  const count = useBlockingCount()
  useEffect(() => {
    // The badge of an installed app. Elsewhere the browser may refuse it.
    navigator.setAppBadge?.(count).catch(() => {})
    const link = document.querySelector<HTMLLinkElement>('link[rel=icon]')
    if (!link || count === 0) return
    const plain = link.href
    link.href = countIcon(count)
    return () => {
      link.href = plain
    }
  }, [count])
}

/** Of all open tabs, exactly one holds the lock. It passes on when that tab closes. */
function useIsNotifyingTab(): { readonly current: boolean } {
  const holds = useRef(false)
  useEffect(() => {
    const { promise: unmounted, resolve: release } = Promise.withResolvers<void>()
    void navigator.locks?.request('session-hive:notifier', () => {
      holds.current = true
      return unmounted.then(() => {
        holds.current = false
      })
    })
    return release
  }, [])
  return holds
}

function useNotifications(): void {
  const t = useTranslations('inbox.kind')
  const titleOf = useItemTitle()
  const router = useRouter()
  const [wanted] = useNotificationChoice()
  const isNotifyingTab = useIsNotifyingTab()
  const { data: items } = useOpenInbox()
  /** The open items that this tab has met, each with its notification if it has one. */
  const met = useRef<Map<string, Notification | null>>(null)

  const notify = useEffectEvent((id: string) => {
    const item = items?.find(each => each.id === id)
    if (!item || !wanted || !isNotifyingTab.current) return
    try {
      const heading = `${t(item.kind)} · ${clip(item.sessionTitle, LIMITS.titleChars)}`
      const notification = new Notification(heading, { body: titleOf(item), tag: id })
      notification.onclick = () => {
        window.focus()
        router.push(routes.item(id))
        notification.close()
      }
      met.current?.set(id, notification)
    } catch {
      // Phones take notifications only from a service worker; the webhook serves them.
    }
  })

  useEffect(() => {
    if (!items) return
    const before = met.current
    met.current = new Map(items.map(item => [item.id, before?.get(item.id) ?? null]))
    if (!before) return
    for (const [id, notification] of before) if (!met.current.has(id)) notification?.close()
    for (const item of items) {
      if (before.has(item.id)) continue
      const { graceMs } = viewOf(item)
      if (graceMs) setTimeout(() => notify(item.id), graceMs)
      else notify(item.id)
    }
  }, [items])
}

/** Tells a person who is looking elsewhere: the count in the tab's icon, and desktop notifications. Mount it once. */
export function InboxNotifier(): null {
  useCountInIcon()
  useNotifications()
  return null
}
