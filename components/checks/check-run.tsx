import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Elapsed } from '@/components/ui/figures.tsx'
import { STATE_LOOKS } from '@/components/ui/looks.ts'
import type { Look } from '@/components/ui/tones.ts'
import type { CheckRun } from '@/lib/contract/verification.ts'
import type { CheckState } from '@/lib/contract/vocabulary.ts'
import { CheckOutput } from './check-output.tsx'

const LOOKS: Record<CheckState, Look> = {
  queued: STATE_LOOKS.queued,
  running: STATE_LOOKS.working,
  passed: STATE_LOOKS.replied,
  failed: STATE_LOOKS.failed,
  'timed-out': STATE_LOOKS.stuck,
  cancelled: STATE_LOOKS.cancelled,
}

/** One run of a setup or a check, as a list item. Its output shows where `isNews`, until the reader decides. */
export function CheckRunRow({ run, isNews }: { run: CheckRun; isNews: boolean }): ReactNode {
  const t = useTranslations('checks')
  const [chosen, choose] = useState<boolean>()
  const opened = chosen ?? isNews
  return (
    <li>
      <button
        type="button"
        aria-expanded={opened}
        onClick={() => choose(!opened)}
        className="flex min-h-9 w-full items-center gap-2 px-3 text-left text-xs hover:bg-hover"
      >
        <ChevronRight className={clsx('size-3.5 text-faint', opened && 'rotate-90')} />
        {run.kind === 'protect' ? (
          <span>{t('protect')}</span>
        ) : (
          <code className="truncate font-mono">{run.command}</code>
        )}
        {run.stage === 'landing' && <span className="truncate text-faint">{t('merged')}</span>}
        <span className="ml-auto text-faint">
          {run.startedAt && <Elapsed since={run.startedAt} until={run.endedAt} />}
        </span>
        <Badge {...LOOKS[run.state]} shape="plain">
          {run.exitCode && run.kind !== 'protect' ? t('exit', { code: String(run.exitCode) }) : t(`state.${run.state}`)}
        </Badge>
      </button>
      {opened && <CheckOutput id={run.id} className="max-h-80 border-t" />}
    </li>
  )
}
