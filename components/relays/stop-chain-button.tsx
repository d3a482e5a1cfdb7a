import { useMutation } from '@tanstack/react-query'
import clsx from 'clsx'
import { OctagonX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { api } from '@/lib/live/client.ts'
import { isOpenChain } from '@/lib/view/status.ts'

type StopProps = { chain: Pick<Chain, 'id' | 'label' | 'state' | 'open'> }

export function StopChainDialog({ chain, onClose }: StopProps & { onClose(): void }): ReactNode {
  const t = useTranslations('relays.stop')
  const stop = useMutation({
    mutationFn: () => api.stopChain(chain.id),
    onSuccess() {
      onClose()
      toast.success(t('done'))
    },
  })
  const choices = (
    <>
      <Button onClick={onClose}>{t('keep')}</Button>
      <Button
        data-autofocus
        // The Enter that opened the dialog must not confirm it by being held.
        onKeyDown={event => event.repeat && event.preventDefault()}
        variant="danger"
        icon={OctagonX}
        busy={stop.isPending}
        onClick={() => stop.mutate()}
      >
        {t('button')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('title')} size="sm" onClose={onClose} footer={choices}>
      <p className="font-medium text-base">{chain.label}</p>
      <p className="mt-1 text-muted">{t('effect', { count: chain.open })}</p>
      <InlineError error={stop.error} className="mt-3" />
    </Dialog>
  )
}

/** It asks first, and is absent once the chain is over. */
export function StopChainButton({
  chain,
  size = 'sm',
  className,
}: StopProps & { size?: 'sm' | 'md'; className?: string }): ReactNode {
  const t = useTranslations('relays.stop')
  const [asking, setAsking] = useState(false)
  return (
    <>
      {isOpenChain(chain) && (
        <Button
          variant="danger"
          size={size}
          icon={OctagonX}
          className={clsx('relative', className)}
          onClick={() => setAsking(true)}
        >
          {t('button')}
        </Button>
      )}
      {asking && <StopChainDialog chain={chain} onClose={() => setAsking(false)} />}
    </>
  )
}
