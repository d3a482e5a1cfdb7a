import { Workflow } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { RelayFiles } from '@/components/files/relay-files.tsx'
import { ChainCost } from '@/components/money/chain-cost.tsx'
import { EarlierTasks } from '@/components/pools/earlier-tasks.tsx'
import { StopChainButton } from '@/components/relays/stop-chain-button.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { STATE_LOOKS } from '@/components/ui/looks.ts'
import { Markdown } from '@/components/ui/markdown.tsx'
import { PageBody, PageHeader, Section } from '@/components/ui/page.tsx'
import { ChainBadge } from '@/components/ui/state-badge.tsx'
import { ErrorState, MissingState, Skeleton } from '@/components/ui/states.tsx'
import type { Relay } from '@/lib/contract/relays.ts'
import { isOpenState, USER } from '@/lib/contract/vocabulary.ts'
import { isMissing } from '@/lib/live/client.ts'
import { useChain, useRelay } from '@/lib/live/hooks.ts'
import { useWaits } from '@/lib/queries/graph.ts'
import { useLaunchRelays, useWholeTasks } from '@/lib/queries/launches.ts'
import { currentRelays, shareOneTask } from '@/lib/view/launch-draft.ts'
import { routes } from '@/lib/view/routes.ts'
import { NEEDS_A_LOOK, troubleOf } from '@/lib/view/status.ts'
import { ReplyCard } from './reply-card.tsx'
import { RerunActions } from './rerun-actions.tsx'
import { ThenButton } from './then-button.tsx'

const CARDS_AT_ONCE = 24

function SharedTask({ relay }: { relay: Relay }): ReactNode {
  const t = useTranslations('launcher')
  const { text } = useRelay(relay.id).data ?? relay
  return (
    <Section title={t('task')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="max-h-48 overflow-y-auto rounded-lg border bg-sunken px-4 py-3">
        <Markdown text={text} />
      </div>
    </Section>
  )
}

function Replies({ chainId, relays }: { chainId: string; relays: Relay[] }): ReactNode {
  const t = useTranslations()
  const [limit, setLimit] = useState(CARDS_AT_ONCE)
  const [first] = relays
  const waits = useWaits()
  const alike = shareOneTask(relays)
  const whole = useWholeTasks(
    chainId,
    relays.map(relay => relay.id),
    alike === undefined,
  )
  const taskOf = (relay: Relay): string => whole.data?.get(relay.id) ?? relay.text
  // Until the whole texts tell otherwise, what the tasks begin with stands for them all.
  const shared = first && (alike ?? (!whole.isError && new Set(relays.map(taskOf)).size === 1))
  const ended = relays.filter(relay => !isOpenState(relay.state)).length
  const byTrouble = Map.groupBy(relays, troubleOf)
  const troubled = NEEDS_A_LOOK.flatMap(state => byTrouble.get(state) ?? [])
  const shown = [...troubled, ...(byTrouble.get(undefined) ?? [])].slice(0, Math.max(limit, troubled.length))
  const progress = (
    <span role="status" className="flex flex-wrap items-center gap-2 text-muted tabular-nums">
      {NEEDS_A_LOOK.filter(state => byTrouble.has(state)).map(state => (
        <Badge key={state} {...STATE_LOOKS[state]}>
          {t(`ui.state.${state}`)} {byTrouble.get(state)?.length}{' '}
        </Badge>
      ))}
      {t('launcher.launch.progress', { ended, total: relays.length })}
    </span>
  )

  return (
    <PageBody className="gap-4!">
      {shared && <SharedTask relay={first} />}
      <RelayFiles files={first?.files} side="request" />
      {relays.every(relay => String(relay.after) === String(first?.after)) && <EarlierTasks ids={first?.after} />}
      <Section
        title={t('launcher.launch.replies')}
        action={
          <>
            {progress}
            <ThenButton relays={relays} />
          </>
        }
      >
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(20rem,100%),1fr))] gap-3">
          {shown.map(relay => (
            <ReplyCard
              key={relay.id}
              relay={relay}
              task={shared ? undefined : taskOf(relay)}
              below={relay.blocker?.reason === 'children' ? waits.below(relay.to, relay.id) : undefined}
            />
          ))}
        </div>
        {relays.length > shown.length && (
          <Button onClick={() => setLimit(shown.length + CARDS_AT_ONCE)} className="self-center">
            {t('sessions.more', { count: Math.min(relays.length - shown.length, CARDS_AT_ONCE) })}
          </Button>
        )}
      </Section>
    </PageBody>
  )
}

/** One launch: its replies side by side, as they arrive. */
export function LaunchView({ chainId }: { chainId: string }): ReactNode {
  const t = useTranslations('launcher')
  const { data: chain, error: chainError, refetch: refetchChain } = useChain(chainId)
  const { data: relays, error: relaysError, refetch: refetchRelays } = useLaunchRelays(chainId)
  const parent = { href: routes.launcher, label: t('title') }
  const error = chainError ?? relaysError

  if (!chain || !relays || chain.from !== USER) {
    const missing = isMissing(error) || (chain && relays)
    return (
      <>
        <PageHeader title={t('launch.title')} parent={parent} />
        {missing && <MissingState title={t('launch.missing')}>{t('launch.missingBody')}</MissingState>}
        {!missing &&
          (error ? (
            <ErrorState error={error} onRetry={() => Promise.all([refetchChain(), refetchRelays()])} />
          ) : (
            <Skeleton />
          ))}
      </>
    )
  }
  return (
    <>
      <PageHeader title={chain.label} parent={parent} meta={<ChainBadge state={chain.state} />}>
        <ChainCost chain={chain} />
        <Link href={routes.chain(chainId)} className={buttonClass({ size: 'sm' })}>
          <Workflow />
          {t('launch.chain')}
        </Link>
        <RerunActions chain={chain} />
        <StopChainButton chain={chain} />
      </PageHeader>
      <Replies chainId={chainId} relays={currentRelays(relays)} />
    </>
  )
}
