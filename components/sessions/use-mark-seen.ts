import { useEffect } from 'react'
import { api } from '@/lib/live/client.ts'
import { useOpenInbox } from '@/lib/live/hooks.ts'

/** Clears the session's attention item for as long as a person has it in view. A hidden tab has seen nothing. */
export function useMarkSeen(sessionId: string): void {
  const itemId = useOpenInbox().data?.find(item => item.kind === 'attention' && item.sessionId === sessionId)?.id

  useEffect(() => {
    if (!itemId) return
    // If this fails, the item simply stays in the inbox.
    const mark = (): void => void (document.hidden || api.markSeen(sessionId).catch(() => undefined))
    mark()
    document.addEventListener('visibilitychange', mark)
    return () => document.removeEventListener('visibilitychange', mark)
  }, [sessionId, itemId])
}
