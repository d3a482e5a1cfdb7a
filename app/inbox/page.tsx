import type { ReactNode } from 'react'
import { InboxScreen } from '@/components/inbox/inbox-screen.tsx'

export default function InboxPage(): ReactNode {
  return <InboxScreen />
}
