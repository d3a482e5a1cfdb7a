import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { StopChainButton } from '@/components/relays/stop-chain-button.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Select } from '@/components/ui/field.tsx'
import type { Graph } from '@/lib/contract/relays.ts'
import { useChain, useOpenChains } from '@/lib/live/hooks.ts'
import { useChainHistory } from '@/lib/queries/history.ts'
import { routes } from '@/lib/view/routes.ts'
import { workspaceChoices } from '@/lib/view/session-list.ts'

const RECENT_CHAINS = 20

type FilterProps = { value: string; onChange(value: string): void }

/** Offers the open chains and the latest ones. */
export function ChainFilter({ value, onChange }: FilterProps): ReactNode {
  const t = useTranslations('graph')
  const chains = [...(useOpenChains().data ?? []), ...(useChainHistory({}, RECENT_CHAINS).data?.items ?? [])]
  const labels = new Map([['', t('allChains')], ...chains.map(({ id, label }) => [id, label] as const)])
  if (!labels.has(value)) labels.set(value, t('chain'))
  const options = [...labels].map(([id, label]) => ({ value: id, label }))
  return (
    <Select label={t('chain')} value={value} options={options} onChange={onChange} className="w-44 max-sm:flex-1" />
  )
}

/** Absent where there is nothing to choose between. */
export function WorkspaceFilter({ graph, value, onChange }: FilterProps & { graph: Graph | undefined }): ReactNode {
  const t = useTranslations('graph')
  const choices = workspaceChoices([...(graph?.nodes ?? []), { cwd: value }])
  if (choices.length < 2 && !value) return null
  const options = [{ value: '', label: t('allWorkspaces') }, ...choices]
  return (
    <Select label={t('workspace')} value={value} options={options} onChange={onChange} className="w-36 max-sm:flex-1" />
  )
}

export function ChainActions({ id }: { id: string }): ReactNode {
  const t = useTranslations('graph')
  const chain = useChain(id).data
  if (!chain) return null
  return (
    <>
      <Link href={routes.chain(id)} className={buttonClass()}>
        {t('openChain')}
      </Link>
      <StopChainButton chain={chain} size="md" />
    </>
  )
}
