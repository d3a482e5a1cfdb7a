import { useMutation } from '@tanstack/react-query'
import clsx from 'clsx'
import { Ban, Forward, RotateCw } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { keepFocusNear } from '@/components/ui/keep-focus.ts'
import { toast } from '@/components/ui/toast.ts'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { isOpenState, isPoolTarget } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useSession } from '@/lib/live/hooks.ts'
import { useHandOver } from './hand-over-context.ts'
import { useRetry } from './use-retry.ts'

type ActionsProps = {
  relay: Pick<Relay, 'id' | 'state' | 'retryTo'>
  /** Icons only, for dense rows. */
  compact?: boolean
  className?: string
}

type ButtonsProps = Omit<ActionsProps, 'relay'> & { id: string; open: boolean; retriable: boolean }

const Buttons = memo(function Buttons({ id, open, retriable, compact, className }: ButtonsProps): ReactNode {
  const t = useTranslations('relays.actions')
  const onError = useErrorToast(t('cancelFailed'))
  const handOver = useHandOver()
  const cancel = useMutation({
    mutationFn: () => api.cancelRelay(id),
    onSuccess: () => toast.success(t('cancelled')),
    onError,
  })
  const retry = useRetry()

  const named = (label: string): Parameters<typeof Button>[0] =>
    compact ? { size: 'sm', variant: 'ghost', 'aria-label': label, title: label } : { size: 'sm', children: label }

  return (
    <div
      onClickCapture={() => keepFocusNear(document.activeElement)}
      className={clsx('relative flex shrink-0 items-center', compact ? 'gap-0.5' : 'flex-wrap gap-2', className)}
    >
      {retriable && (
        <Button icon={RotateCw} busy={retry.busy} onClick={() => retry.submit(id)} {...named(t('retry'))} />
      )}
      <Button icon={Forward} onClick={() => handOver(id)} {...named(t('handOver'))} />
      {open && (
        <Button
          icon={Ban}
          busy={cancel.isPending}
          onClick={() => cancel.mutate()}
          {...named(t('cancel'))}
          title={t('cancelHint')}
        />
      )}
    </div>
  )
})

/** A task whose session is archived can still be handed over. */
function EndedActions({ retryTo, ...rest }: Omit<ButtonsProps, 'open' | 'retriable'> & { retryTo: string }): ReactNode {
  const isListed = useSession(retryTo) !== undefined
  return <Buttons open={false} retriable={isListed || isPoolTarget(retryTo)} {...rest} />
}

/** Whatever can be done to a relay now: cancel it, retry it or hand it over. Often that is nothing. */
export function RelayActions({ relay: { id, state, retryTo }, ...look }: ActionsProps): ReactNode {
  if (isOpenState(state)) return <Buttons id={id} open retriable={false} {...look} />
  return retryTo && <EndedActions id={id} retryTo={retryTo} {...look} />
}
