import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { type CSSProperties, Fragment, memo, type ReactNode, useState } from 'react'
import { Decoration, Diff, Hunk, parseDiff } from 'react-diff-view'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { canUnfold, type Section, withDirectionShown } from '@/lib/view/diff.ts'
import { highlight } from './highlight.ts'
import { LineCounts } from './line-counts.tsx'

const Lines = memo(function Lines({ patch, path }: { patch: string; path: string }): ReactNode {
  const hunks = parseDiff(withDirectionShown(patch)).flatMap(file => file.hunks)
  const last = hunks.at(-1)
  if (!last) return null
  const digits = String(Math.max(last.oldStart + last.oldLines, last.newStart + last.newLines)).length
  return (
    <div style={{ '--digits': digits } as CSSProperties}>
      <Diff viewType="unified" diffType="modify" hunks={hunks} tokens={highlight(hunks, path)}>
        {() =>
          hunks.map(hunk => (
            <Fragment key={hunk.content}>
              {hunk.oldStart > 1 && <Decoration>{hunk.content}</Decoration>}
              <Hunk hunk={hunk} />
            </Fragment>
          ))
        }
      </Diff>
    </div>
  )
})

/** Git shows a change of mode in no line, though it can make a file a program or a link. */
const MODES = { '100755': 'executable', '120000': 'link', '160000': 'submodule' } as const

function modeOf(patches: string[]): (typeof MODES)[keyof typeof MODES] | undefined {
  const mode = /\nnew (?:file )?mode (\d+)\n/.exec(patches.at(-1) ?? '')?.[1]
  return MODES[mode as keyof typeof MODES]
}

type FileProps = { id: string; section: Section; conflicts: boolean; command: string }

export function FileDiff({ id, section: { file, patches, fold }, conflicts, command }: FileProps): ReactNode {
  const t = useTranslations('review.diff')
  const [open, setOpen] = useState(true)
  const [unfolded, setUnfolded] = useState(false)
  const mode = modeOf(patches)
  return (
    <section id={id} aria-label={file.path} className="card scroll-mt-3 overflow-clip">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={clsx('flex w-full items-center gap-2 bg-sunken px-2.5 py-2 text-left', open && 'border-b')}
      >
        <ChevronRight className={clsx('text-faint', open && 'rotate-90')} />
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-medium font-mono text-xs wrap-anywhere">
            {file.oldPath && <span className="text-faint">{file.oldPath} → </span>}
            {file.path}
          </span>
          {file.status !== 'modified' && <Badge>{t(`status.${file.status}`)}</Badge>}
          {mode && <Badge>{t(`mode.${mode}`)}</Badge>}
          {conflicts && <Badge tone="danger">{t('conflict')}</Badge>}
        </span>
        <LineCounts {...file} />
      </button>
      {open && fold && !unfolded && (
        <div className="flex flex-wrap items-center justify-between gap-2 px-3 py-2.5 text-muted">
          {t(`fold.${fold}`)}
          {fold === 'tooLarge' && <code className="select-all font-mono text-xs wrap-anywhere">{command}</code>}
          {canUnfold(fold) && (
            <Button size="sm" onClick={() => setUnfolded(true)}>
              {t('show')}
            </Button>
          )}
        </div>
      )}
      {open && (!fold || unfolded) && patches.map(patch => <Lines key={patch} patch={patch} path={file.path} />)}
    </section>
  )
}
