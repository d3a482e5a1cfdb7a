import { Inbox } from 'lucide-react'
import type { ReactElement } from 'react'
import { BASE_PATH } from '../../../lib/contract/vocabulary.ts'
import { routes } from '../../../lib/view/routes.ts'
import { useStore, useWords } from '../hooks.ts'
import type { OpenItems } from '../open-items.ts'
import { DASHBOARD_TAB } from './parts.tsx'

/** In the foot of DSH's sidebar, which is either wide or a rail of icons. */
export function InboxBadge({ wide, items }: { wide: boolean; items: OpenItems }): ReactElement {
  const words = useWords()
  const count = useStore(items).filter(item => item.needsYou).length
  const label = count > 0 ? words.inboxWaiting(count) : words.inbox
  return (
    <a
      className="hive-badge"
      data-wide={wide}
      href={BASE_PATH + routes.inbox}
      target={DASHBOARD_TAB}
      title={label}
      aria-label={label}
    >
      <Inbox size={wide ? 16 : 18} strokeWidth={1.75} aria-hidden />
      {wide && <span>{words.inbox}</span>}
      {count > 0 && <b>{count > 99 ? '99+' : count}</b>}
    </a>
  )
}
