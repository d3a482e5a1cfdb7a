import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { buttonClass } from '@/components/ui/button.tsx'
import { MissingState } from '@/components/ui/states.tsx'
import { routes } from '@/lib/view/routes.ts'

export function MissingChain(): ReactNode {
  const t = useTranslations('relays.chain')
  const all = (
    <Link href={routes.chains} className={buttonClass({ variant: 'primary' })}>
      {t('all')}
    </Link>
  )
  return (
    <MissingState title={t('missing')} action={all}>
      {t('missingHelp')}
    </MissingState>
  )
}
