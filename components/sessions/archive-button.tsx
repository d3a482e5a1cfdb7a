import { useMutation } from '@tanstack/react-query'
import { Archive } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { toast } from '@/components/ui/toast.ts'
import type { Session } from '@/lib/contract/sessions.ts'
import { api } from '@/lib/live/client.ts'
import { routes } from '@/lib/view/routes.ts'

/** It asks first, and says where tasks would fail. */
export function ArchiveButton({ session }: { session: Session }): ReactNode {
  const t = useTranslations('sessions.archive')
  const router = useRouter()
  const [asking, setAsking] = useState(false)
  const archive = useMutation({
    mutationFn: () => api.archiveSession(session.id),
    onSuccess() {
      toast.success(t('done'))
      router.push(routes.overview)
    },
  })
  return (
    <>
      {!session.archived && (
        <Button size="sm" icon={Archive} onClick={() => setAsking(true)}>
          {t('button')}
        </Button>
      )}
      {asking && !session.archived && (
        <ConfirmDialog
          title={t('title')}
          subject={session.title}
          effect={t('effect', { busy: session.task !== null || session.queued > 0 ? 'yes' : 'no' })}
          keep={t('keep')}
          confirm={t('button')}
          icon={Archive}
          action={archive}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
