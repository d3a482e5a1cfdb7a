import { Paperclip } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFormatter } from 'use-intl'
import type { StoredFile } from '@/lib/contract/files.ts'
import { api } from '@/lib/live/client.ts'

const UNITS = ['byte', 'kilobyte', 'megabyte'] as const

export function useSizeText(): (bytes: number) => string {
  const format = useFormatter()
  return bytes => {
    const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), UNITS.length - 1)
    const unit = UNITS[power]
    return format.number(bytes / 1000 ** power, {
      style: 'unit',
      unit,
      unitDisplay: 'narrow',
      maximumFractionDigits: 1,
    })
  }
}

/** A file's name and size, as a download. `children` may add a button. */
export function FileChip({ file, children }: { file: StoredFile; children?: ReactNode }): ReactNode {
  const size = useSizeText()(file.bytes)
  return (
    <li className="flex min-h-7 min-w-0 max-w-full items-center gap-1.5 rounded-md border bg-sunken px-2 text-xs has-[button]:pr-0">
      <Paperclip className="size-3.5 shrink-0 text-faint" />
      <a href={api.fileUrl(file.id)} download={file.name} className="link truncate py-1">
        {file.name}
      </a>
      <span className="shrink-0 text-muted">{size}</span>
      {children}
    </li>
  )
}
