import { BellOff, BellRing } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from '@/components/ui/button.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useStored } from '@/components/ui/use-stored.ts'

const isSupported = (): boolean => window.isSecureContext && 'Notification' in window

/** On only while the person asked for them and the browser still allows them. */
export function useNotificationChoice(): [boolean, (wanted: boolean) => void] {
  const [wanted, setWanted] = useStored<boolean>('notifications', false)
  return [wanted && isSupported() && Notification.permission === 'granted', setWanted]
}

export function NotificationToggle(): ReactNode {
  const t = useTranslations('inbox.notifications')
  const [on, choose] = useNotificationChoice()

  async function toggle(): Promise<void> {
    choose(false)
    if (on) return toast.success(t('off'))
    if (!isSupported()) return toast.error(t('unsupported'))
    if ((await Notification.requestPermission()) !== 'granted') return toast.error(t('blocked'))
    choose(true)
    toast.success(t('on'))
  }

  return <IconButton icon={on ? BellRing : BellOff} label={t('label')} aria-pressed={on} onClick={toggle} />
}
