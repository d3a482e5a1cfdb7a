import Link from 'next/link'
import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/states.tsx'
import type { NamedTask } from '@/lib/contract/changes.ts'
import { useRelay } from '@/lib/live/hooks.ts'
import { routes } from '@/lib/view/routes.ts'

function TaskLink({ relayId, title }: NamedTask): ReactNode {
  const reviewId = useRelay(relayId).data?.changes?.reviewId
  if (!reviewId) return title
  return (
    <Link href={routes.item(reviewId)} prefetch={false} className="link inline-block py-0.5">
      {title}
    </Link>
  )
}

/** The tasks that a review's work was built on, each with the way to its own review. */
export function OtherTasks({ label, tasks }: { label: string; tasks: NamedTask[] }): ReactNode {
  if (tasks.length === 0) return null
  return (
    <Notice>
      {label}
      {tasks.map(task => (
        <span key={task.relayId} className="block wrap-anywhere">
          <TaskLink {...task} />
        </span>
      ))}
    </Notice>
  )
}
