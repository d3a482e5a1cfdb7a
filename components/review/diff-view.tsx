// A whole diff. It brings the highlighter with it, so it is loaded only when a diff is opened.

import { type ReactNode, useId, useMemo, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import type { Diff } from '@/lib/contract/changes.ts'
import { sectionsOf } from '@/lib/view/diff.ts'
import { FileDiff } from './file-diff.tsx'
import { LineCounts } from './line-counts.tsx'
import './diff.css'

const FILES_AT_A_TIME = 100

export default function DiffView({ diff }: { diff: Diff }): ReactNode {
  const t = useTranslations('review.diff')
  const id = useId()
  const [count, setCount] = useState(FILES_AT_A_TIME)
  const { files, patch, obstacles, base, end } = diff
  const shown = useMemo(() => sectionsOf({ files, patch }), [files, patch]).slice(0, count)
  const conflicts = new Set([...obstacles.conflicts, ...obstacles.markers])
  return (
    <div className="space-y-3">
      {files.length > 1 && (
        <nav aria-label={t('files')} className="card max-h-56 overflow-y-auto py-1">
          {shown.map(({ file }, at) => (
            <button
              key={file.path}
              type="button"
              onClick={() => document.getElementById(id + at)?.scrollIntoView()}
              className="flex w-full items-center gap-2 px-3 py-1 text-left hover:bg-hover pointer-coarse:py-2"
            >
              <span className="min-w-0 flex-1 font-mono text-xs wrap-anywhere">{file.path}</span>
              {conflicts.has(file.path) && <Badge tone="danger">{t('conflict')}</Badge>}
              <LineCounts {...file} />
            </button>
          ))}
        </nav>
      )}
      {shown.map((section, at) => (
        <FileDiff
          key={section.file.path}
          id={id + at}
          section={section}
          conflicts={conflicts.has(section.file.path)}
          command={`git diff ${base.slice(0, 12)} ${end.slice(0, 12)}`}
        />
      ))}
      {files.length > count && (
        <Button onClick={() => setCount(count + FILES_AT_A_TIME)}>{t('more', { count: files.length - count })}</Button>
      )}
    </div>
  )
}
