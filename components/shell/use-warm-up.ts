import { useRouter } from 'next/navigation'
import { useEffect, useEffectEvent } from 'react'
import { loadBodies } from '@/components/inbox/views.tsx'
import { useConnection } from '@/lib/live/hooks.ts'
import { DESTINATIONS } from './destinations.ts'

const WARM_UP_MS = 3000

/** Once the page has settled, fetches the rest of the dashboard: it then opens at once, and also while the host is away. */
export function useWarmUp(onOverlays: (overlays: typeof import('./overlays.tsx')) => void): void {
  const router = useRouter()
  const live = useConnection() === 'live'
  const warmUp = useEffectEvent(() => {
    void Promise.allSettled([
      import('./overlays.tsx').then(onOverlays),
      import('@/components/ui/toaster.tsx'),
      import('@/components/ui/markdown-renderer.tsx'),
      import('@/components/graph/graph-canvas.tsx'),
      import('@/components/inbox/item-pane.tsx'),
      loadBodies(),
    ])
    for (const { href, owns } of DESTINATIONS) for (const path of [href, ...owns]) router.prefetch(path)
  })

  useEffect(() => {
    // Code that failed to load may stay failed until a reload, so none is asked for while the host is away.
    if (!live) return
    const timer = setTimeout(() => warmUp(), WARM_UP_MS)
    return () => clearTimeout(timer)
  }, [live])
}
