import { AppWindow } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import type { Relay } from '@/lib/contract/relays.ts'
import { usePagesOf } from '@/lib/queries/sessions.ts'
import { routes } from '@/lib/view/routes.ts'

/** Links to the pages that its target showed for it, as far as they are among that session's latest. */
export function RelayPages({ relay }: { relay: Pick<Relay, 'id' | 'to'> }): ReactNode {
  const t = useTranslations('relays.detail')
  const pages = usePagesOf(relay.to).data?.filter(
    page => page.relayId === relay.id && page.closeReason !== 'superseded',
  )
  return pages?.map(({ id, title }) => (
    <Link
      key={id}
      href={routes.item(id)}
      prefetch={false}
      className="link flex w-fit items-center gap-1.5 wrap-anywhere"
    >
      <AppWindow className="size-3.5" />
      {t('page', { title })}
    </Link>
  ))
}
