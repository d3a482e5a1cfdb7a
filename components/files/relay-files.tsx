import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import type { RelayFile } from '@/lib/contract/files.ts'
import { FileChip } from './file-chip.tsx'

type Props = { files: RelayFile[] | undefined; side: RelayFile['with']; className?: string }

export function RelayFiles({ files = [], side, className }: Props): ReactNode {
  const t = useTranslations('files')
  const shown = files.filter(file => file.with === side)
  if (shown.length === 0) return null
  return (
    <ul aria-label={t(side)} className={clsx('flex flex-wrap gap-2', className)}>
      {shown.map(file => (
        <FileChip key={file.id} file={file} />
      ))}
    </ul>
  )
}
