import Link from 'next/link'
import type { ReactNode } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { useHandOver } from '@/components/relays/hand-over-context.ts'
import { InlineError } from '@/components/ui/states.tsx'
import type { HoldDetail } from '@/lib/contract/inbox.ts'
import { useRelay } from '@/lib/live/hooks.ts'
import { holdNameOf } from '@/lib/view/decisions.ts'
import { formatMoney } from '@/lib/view/money.ts'
import { routes } from '@/lib/view/routes.ts'
import { Action, Decisions, Footer, Labelled, LabelledText } from './parts.tsx'
import type { BodyProps } from './use-answering.ts'

function Folders({ from, to }: { from: string; to: string[] }): ReactNode {
  const t = useTranslations('inbox.hold')
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 rounded-lg border bg-sunken px-3 py-2 text-xs leading-5">
      <dt className="text-faint">{t('from')}</dt>
      <dd className="font-mono wrap-anywhere">{from}</dd>
      {to.length > 0 && <dt className="text-faint">{t('to')}</dt>}
      {to.map(cwd => (
        <dd key={cwd} className="col-start-2 font-mono wrap-anywhere">
          {cwd}
        </dd>
      ))}
    </dl>
  )
}

function HeldText({ relay: { id, toTitle, label } }: { relay: HoldDetail['sample'][number] }): ReactNode {
  const t = useTranslations('inbox.hold')
  return <LabelledText label={t('message', { title: toTitle })} text={useRelay(id).data?.text ?? label} />
}

function Covered({ detail: { relays, sample } }: { detail: HoldDetail }): ReactNode {
  const t = useTranslations('inbox.hold')
  return (
    <Labelled label={t('covers', { count: relays })}>
      <ul className="card divide-y overflow-hidden">
        {sample.map(({ id, toTitle, label }) => (
          <li key={id}>
            <Link href={routes.relay(id)} prefetch={false} className="flex gap-3 px-3 py-2 hover:bg-hover">
              <span className="w-1/3 shrink-0 truncate font-medium">{toTitle}</span>
              <span className="truncate text-muted">{label}</span>
            </Link>
          </li>
        ))}
        {relays > sample.length && (
          <li className="px-3 py-2 text-faint text-xs">{t('more', { count: relays - sample.length })}</li>
        )}
      </ul>
    </Labelled>
  )
}

export function HoldBody({ item, answering }: BodyProps<'hold'>): ReactNode {
  const t = useTranslations('inbox.hold')
  const handOver = useTranslations('relays.actions')('handOver')
  const openHandOver = useHandOver()
  const { reason, limit = 0, cause, fromCwd, toCwds = [], relays, sample } = item.detail
  const { used = 0, currency = 'USD', provider = '' } = item.detail
  const locale = useLocale()
  const amounts = { budget: formatMoney(limit, currency, locale), spent: formatMoney(used, currency, locale) }
  return (
    <>
      {item.state === 'open' && (
        <p className="text-base">{t(`why.${holdNameOf(item)}`, { limit, provider, ...amounts })}</p>
      )}
      <InlineError error={cause} />
      {reason === 'workspace' && fromCwd && <Folders from={fromCwd} to={toCwds} />}
      {sample[0] && <HeldText relay={sample[0]} />}
      {relays > 1 && <Covered detail={item.detail} />}
      <Footer error={answering.error}>
        <Decisions item={item} answering={answering}>
          {reason === 'stopped' && (
            <Action
              label={handOver}
              keys="h"
              answering={answering}
              action={async () => item.relayId && openHandOver(item.relayId)}
            />
          )}
        </Decisions>
      </Footer>
    </>
  )
}
