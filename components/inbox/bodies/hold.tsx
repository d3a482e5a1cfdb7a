import { ArrowRight, ChevronRight } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { useCostGap } from '@/components/money/cost.tsx'
import { useHandOver } from '@/components/relays/hand-over-context.ts'
import { buttonClass } from '@/components/ui/button.tsx'
import { Markdown } from '@/components/ui/markdown.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import type { HeldRelay, HoldDetail } from '@/lib/contract/inbox.ts'
import { useRelay } from '@/lib/live/hooks.ts'
import { holdNameOf } from '@/lib/view/decisions.ts'
import { workspaceName } from '@/lib/view/format.ts'
import { formatMoney, parseAmount } from '@/lib/view/money.ts'
import { routes } from '@/lib/view/routes.ts'
import { AmountField, isBadAmount, SpentOn } from './budget.tsx'
import { Action, Decisions, Footer, Labelled } from './parts.tsx'
import type { BodyProps } from './use-answering.ts'

/** What Always grants or, once it was the answer, granted. */
function Pairs({ pairs, granted }: { pairs: NonNullable<HoldDetail['pairs']>; granted: boolean }): ReactNode {
  const t = useTranslations('inbox.hold')
  return (
    <Labelled label={t(granted ? 'granted' : 'pairs', { count: pairs.length })}>
      <ul className="space-y-1 rounded-lg border bg-sunken px-3 py-2 font-mono text-xs leading-5 wrap-anywhere">
        {pairs.map(({ from, to }) => (
          <li key={`${from} ${to}`}>
            {from} <ArrowRight aria-label={t('to')} className="inline size-3 text-faint" /> {to}
          </li>
        ))}
      </ul>
      {granted && (
        <Link href={routes.grants} className={buttonClass({ size: 'sm' })}>
          {t('revoke')}
        </Link>
      )}
    </Labelled>
  )
}

const WholeText = ({ relay: { id, label } }: { relay: HeldRelay }): ReactNode => (
  <Markdown text={useRelay(id).data?.text ?? label} />
)

function HeldRow({ relay, first }: { relay: HeldRelay; first: boolean }): ReactNode {
  const t = useTranslations('relays.detail')
  const [open, setOpen] = useState(first)
  return (
    <details open={open} onToggle={event => setOpen(event.currentTarget.open)} className="group">
      <summary className="flex list-none items-center gap-2 px-3 py-2 hover:bg-hover">
        <ChevronRight className="size-3.5 text-faint group-open:rotate-90" />
        <span className="max-w-1/3 shrink-0 truncate font-medium">{relay.toTitle}</span>{' '}
        <span className="truncate text-muted">{relay.label}</span>
      </summary>
      {open && (
        <div className="space-y-1 border-t bg-sunken px-3 py-2">
          <WholeText relay={relay} />
          <Link href={routes.relay(relay.id)} prefetch={false} className="link inline-block py-1 text-xs">
            {t('link')}
          </Link>
        </div>
      )}
    </details>
  )
}

/** Each relay opens in place. They are grouped by the folder that they enter, the rarest first, so an odd one stands out. */
function Covered({ detail: { relays, sample, rest = [] } }: { detail: HoldDetail }): ReactNode {
  const t = useTranslations('inbox.hold')
  const listed = [...sample, ...rest]
  const [only] = listed
  if (relays === 1 && only) {
    return (
      <Labelled label={t('message', { title: only.toTitle })}>
        <WholeText relay={only} />
      </Labelled>
    )
  }
  const groups = [...Map.groupBy(listed, relay => relay.toCwd ?? '')].sort(([, a], [, b]) => a.length - b.length)
  return (
    <>
      {groups.map(([cwd, members]) => (
        <Labelled key={cwd} label={t(cwd ? 'into' : 'covers', { count: members.length, name: workspaceName(cwd) })}>
          <div className="card divide-y overflow-hidden">
            {members.map((relay, place) => (
              <HeldRow key={relay.id} relay={relay} first={place === 0} />
            ))}
          </div>
        </Labelled>
      ))}
      {relays > listed.length && <p className="text-faint text-xs">{t('more', { count: relays - listed.length })}</p>}
    </>
  )
}

export function HoldBody({ item, answering }: BodyProps<'hold'>): ReactNode {
  const t = useTranslations('inbox.hold')
  const handOver = useTranslations('relays.actions')('handOver')
  const openHandOver = useHandOver()
  const { reason, limit = 0, used = limit, currency = 'USD', provider = '', model, cause, pairs } = item.detail
  const locale = useLocale()
  const [typed, setTyped] = useState('')
  const gap = useCostGap(item.detail) ?? ''
  const amounts = { budget: formatMoney(limit, currency, locale), spent: formatMoney(used, currency, locale) }
  return (
    <>
      {item.state === 'open' && (
        <p className="text-base">
          {t(`why.${holdNameOf(item)}`, {
            limit,
            used,
            provider: model ?? provider,
            chain: item.excerpt,
            gap,
            ...amounts,
          })}
        </p>
      )}
      {item.detail.command ? (
        <pre className="whitespace-pre-wrap rounded-md bg-neutral-soft p-3 font-mono text-xs wrap-anywhere">
          {cause}
        </pre>
      ) : (
        <InlineError error={cause} />
      )}
      {pairs && <Pairs pairs={pairs} granted={item.answer?.decision === 'always'} />}
      <SpentOn spentOn={item.detail.spentOn} />
      <Covered detail={item.detail} />
      <Footer error={answering.error}>
        {item.state === 'open' && item.detail.amount !== undefined && (
          <AmountField detail={item.detail} value={typed} onChange={setTyped} />
        )}
        <Decisions item={item} answering={answering} amount={isBadAmount(typed) ? null : parseAmount(typed)}>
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
