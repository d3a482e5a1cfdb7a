import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useErrorText } from '@/components/ui/use-error-text.ts'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { useSend } from '@/components/ui/use-send.ts'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { api, inBatches } from '@/lib/live/client.ts'
import type { Reading } from './use-reading.ts'

type RestoreProps = { items: InboxItem[]; reading: Reading; label: string; keys?: string }

/** Puts dismissed items back into the inbox. */
export function RestoreButton({ items, reading, label, keys = '' }: RestoreProps): ReactNode {
  const t = useTranslations('inbox')
  const errorText = useErrorText()
  const ids = items.map(item => item.id)
  const { submit, busy } = useSend({
    name: 'restore',
    blank: null,
    send: () => inBatches(ids, api.restoreItems),
    onSent(restored) {
      if (restored.length < ids.length) toast.error(t('list.notRestored', { count: ids.length - restored.length }))
      reading.goBackTo(restored)
    },
    onError: error => toast.error(errorText(error)),
  })
  useHotkey(keys, () => submit(), { label: t('keys.undo'), enabled: keys !== '' })
  return (
    <Button size="sm" icon={Undo2} busy={busy} onClick={() => submit()}>
      {label}
      {keys && <Kbd keys={keys} />}
    </Button>
  )
}
