import { useMutation } from '@tanstack/react-query'
import { useCallback, useState } from 'react'
import { toast } from '@/components/ui/toast.ts'
import { useErrorText } from '@/components/ui/use-error-text.ts'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { api, inBatches } from '@/lib/live/client.ts'
import { isOnlyNews, type Row } from '@/lib/view/triage.ts'

export type Dismissal = {
  /** Only rows that are in the list and can be dismissed. */
  checked: ReadonlySet<string>
  /** Unset where no row is mere news. */
  checkNews?(): void
  toggle(id: string): void
  uncheckAll(): void
  dismiss(ids: string[]): void
  busy: boolean
}

export function useDismissal(rows: Row[], onClosed: (items: InboxItem[]) => void): Dismissal {
  const errorText = useErrorText()
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set())
  const { mutate, isPending } = useMutation({
    mutationFn: (ids: string[]) => inBatches(ids, api.dismissItems),
    onSuccess(items) {
      setPicked(ids => ids.difference(new Set(items.map(item => item.id))))
      onClosed(items)
    },
    onError: error => toast.error(errorText(error)),
  })
  const idsOf = (test: (item: InboxItem) => boolean): string[] =>
    rows.filter(row => !row.gone && test(row.item)).map(row => row.item.id)
  const news = idsOf(isOnlyNews)

  return {
    checked: new Set(idsOf(item => picked.has(item.id) && item.dismissible)),
    checkNews: news.length > 0 ? () => setPicked(new Set(news)) : undefined,
    toggle: useCallback(id => setPicked(ids => ids.symmetricDifference(new Set([id]))), []),
    uncheckAll: () => setPicked(new Set()),
    dismiss: mutate,
    busy: isPending,
  }
}
