import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { argumentRows } from '@/lib/view/tool-call.ts'
import { Decisions, Footer, Labelled, LastMessage, OnlyInHost } from './parts.tsx'
import type { BodyProps } from './use-answering.ts'

export function ApprovalBody({ item, answering }: BodyProps<'approval'>): ReactNode {
  const t = useTranslations('inbox.approval')
  const { toolName, reason, answerable } = item.detail
  const rows = item.detail.arguments ? argumentRows(item.detail.arguments) : []
  return (
    <>
      {reason && (
        <Labelled label={t('reason')}>
          <p className="whitespace-pre-wrap text-base wrap-anywhere">{reason}</p>
        </Labelled>
      )}
      {rows.length > 0 && (
        <Labelled label={t('arguments', { tool: toolName })}>
          <dl className="divide-y rounded-lg border bg-sunken font-mono text-xs leading-5">
            {rows.map(({ name, value }) => (
              <div key={name} className="gap-3 px-3 py-2 wrap-anywhere sm:flex">
                <dt className="shrink-0 text-faint empty:hidden sm:w-36">{name}</dt>
                <dd className="min-w-0 whitespace-pre-wrap">{value}</dd>
              </div>
            ))}
          </dl>
        </Labelled>
      )}
      <LastMessage text={item.excerpt} />
      <Footer error={answering.error}>
        {answerable ? <Decisions item={item} answering={answering} /> : <OnlyInHost item={item} />}
      </Footer>
    </>
  )
}
