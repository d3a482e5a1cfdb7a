import clsx from 'clsx'
import type { ReactNode } from 'react'
import { STAGE_LOOKS } from '@/components/ui/looks.ts'
import { TONES } from '@/components/ui/tones.ts'
import { RESULTS } from '@/lib/contract/vocabulary.ts'
import { type Group, STEPS } from '@/lib/view/stages.ts'

/** What has ended comes first, so the bar fills from the left. */
const ORDER: Group[] = [...RESULTS, 'replied', 'broken', 'failed', 'cancelled', 'person', ...STEPS.toReversed()]

/** Up to this many tasks, each has a segment of its own. */
const SEGMENTS = 60

/** `groups` has one entry for each task. */
export function Progress({ groups, className }: { groups: Group[]; className?: string }): ReactNode {
  const byGroup = Map.groupBy(groups, group => group)
  const segments = ORDER.flatMap(group => {
    const count = byGroup.get(group)?.length ?? 0
    const sizes: number[] = groups.length > SEGMENTS ? [count].filter(Boolean) : Array(count).fill(1)
    return sizes.map((size, at) => ({ key: `${group} ${at}`, group, size }))
  })
  return (
    <div aria-hidden className={clsx('flex gap-0.5', className)}>
      {segments.map(({ key, group, size }) => (
        <span
          key={key}
          className={clsx(
            'basis-0.5 rounded-full',
            group === 'queued' ? 'bg-line-strong/60' : TONES[STAGE_LOOKS[group].tone].fill,
          )}
          style={{ flexGrow: size }}
        />
      ))}
    </div>
  )
}
