import { useMutation } from '@tanstack/react-query'
import { Paperclip, X } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { Button, IconButton } from '@/components/ui/button.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import { useErrorText } from '@/components/ui/use-error-text.ts'
import type { StoredFile } from '@/lib/contract/files.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useHealth } from '@/lib/live/hooks.ts'
import { FileChip, useSizeText } from './file-chip.tsx'

/** Names the uploads that are under way, so that a form can wait for them. */
export const UPLOADING = { mutationKey: ['upload'] }

type Props = { files: StoredFile[]; onChange(change: (files: StoredFile[]) => StoredFile[]): void }

/** A file is uploaded as it is chosen, so a draft keeps it across a reload. */
export function Attachments({ files, onChange }: Props): ReactNode {
  const t = useTranslations('files')
  const picker = useRef<HTMLInputElement>(null)
  const without = (id: string) => (all: StoredFile[]) => all.filter(file => file.id !== id)
  const errorText = useErrorText()
  const sizeText = useSizeText()
  const maxBytes = useHealth().data?.limits.maxFileBytes ?? Number.POSITIVE_INFINITY

  /** Attaches all that it can, and says of each other file why not. */
  async function attach(chosen: File[]): Promise<string[]> {
    const attached = new Set(files.map(file => file.id))
    const problems: string[] = []
    const surplus: string[] = []
    for (const file of chosen) {
      const { name } = file
      if (file.size > maxBytes) problems.push(t('tooLarge', { name, limit: sizeText(maxBytes) }))
      else if (attached.size >= LIMITS.files) surplus.push(name)
      else {
        try {
          const stored = await api.uploadFile(name, file)
          attached.add(stored.id)
          onChange(all => [...without(stored.id)(all), stored])
        } catch (error) {
          problems.push(t('failed', { name, reason: errorText(error) }))
        }
      }
    }
    const names = clip(surplus.join(', '), LIMITS.briefChars)
    return names ? [...problems, t('tooMany', { names, limit: LIMITS.files })] : problems
  }
  const upload = useMutation({ ...UPLOADING, mutationFn: attach })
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
      <InlineError error={upload.data?.join('\n')} className="basis-full whitespace-pre-line" />
    </>
  )
}
