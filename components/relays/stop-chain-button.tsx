import { useMutation } from '@tanstack/react-query'
import clsx from 'clsx'
import { OctagonX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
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
  return (
    <ConfirmDialog
      title={t('title')}
      subject={chain.label}
      effect={t('effect', { count: chain.open })}
      keep={t('keep')}
      confirm={t('button')}
      icon={OctagonX}
      action={stop}
      onClose={onClose}
    />
  )
}

type ButtonProps = StopProps & {
  size?: 'sm' | 'md'
  /** The icon only, for a narrow row. */
  compact?: boolean
  className?: string
}

/** It asks first, and is absent once the chain is over. */
export function StopChainButton({ chain, size = 'sm', compact, className }: ButtonProps): ReactNode {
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
          {...(compact ? { 'aria-label': t('button'), title: t('button') } : { children: t('button') })}
        />
      )}
      {asking && isOpenChain(chain) && <StopChainDialog chain={chain} onClose={() => setAsking(false)} />}
    </>
  )
}
