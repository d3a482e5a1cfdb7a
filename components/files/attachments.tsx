import { useMutation } from '@tanstack/react-query'
import { Paperclip, X } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { Button, IconButton } from '@/components/ui/button.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import type { StoredFile } from '@/lib/contract/files.ts'
import { api } from '@/lib/live/client.ts'
import { FileChip } from './file-chip.tsx'

/** Names the uploads that are under way, so that a form can wait for them. */
export const UPLOADING = { mutationKey: ['upload'] }

type Props = { files: StoredFile[]; onChange(change: (files: StoredFile[]) => StoredFile[]): void }

/** A file is uploaded as it is chosen, so a draft keeps it across a reload. */
export function Attachments({ files, onChange }: Props): ReactNode {
  const t = useTranslations('files')
  const picker = useRef<HTMLInputElement>(null)
  const without = (id: string) => (all: StoredFile[]) => all.filter(file => file.id !== id)
  const upload = useMutation({
    ...UPLOADING,
    async mutationFn(chosen: File[]) {
      for (const each of chosen) {
        const stored = await api.uploadFile(each.name, each)
        onChange(all => [...without(stored.id)(all), stored])
      }
    },
  })
  return (
    <>
      <ul aria-label={t('request')} className="flex flex-wrap items-center gap-2">
        <li>
          <Button size="sm" icon={Paperclip} busy={upload.isPending} onClick={() => picker.current?.click()}>
            {t('attach')}
          </Button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              upload.mutate([...(target.files ?? [])])
              target.value = ''
            }}
          />
        </li>
        {files.map(file => (
          <FileChip key={file.id} file={file}>
            <IconButton
              size="sm"
              icon={X}
              label={t('remove', { name: file.name })}
              onClick={() => onChange(without(file.id))}
            />
          </FileChip>
        ))}
      </ul>
      <InlineError error={upload.error} />
    </>
  )
}
