import { Search } from 'lucide-react'
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Dialog } from '@/components/ui/dialog.tsx'
import { TextField } from '@/components/ui/field.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { SearchList } from '@/components/ui/search-list.tsx'
import { SessionOption } from '@/components/ui/session-picker.tsx'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import type { Command } from './command.ts'
import type { OverlayChoice } from './overlay-choice.ts'
import { useCommands } from './use-commands.ts'

function CommandRow({ command }: { command: Command }): ReactNode {
  const t = useTranslations('shell.palette')
  if ('session' in command) return <SessionOption session={command.session} />
  return (
    <>
      <command.icon className="size-3.5 text-muted" />
      <span className="min-w-0 flex-1 truncate">{command.label}</span>
      {command.kind && <span className="shrink-0 text-faint text-xs">{t(`kind.${command.kind}`)}</span>}
      {command.keys && <Kbd keys={command.keys} className="text-faint" />}
    </>
  )
}

export function CommandPalette({
  onClose,
  onOpen,
}: {
  onClose(): void
  onOpen(overlay: OverlayChoice): void
}): ReactNode {
  const t = useTranslations('shell.palette')
  const [search, setSearch] = useState('')
  const commands = useCommands(search, onOpen)

  function run(command: Command): void {
    onClose()
    command.run()
  }

  const field = (input: ComponentProps<'input'>): ReactElement => (
    <div className="flex shrink-0 items-center gap-2 border-b px-4">
      <Search className="text-faint" />
      <TextField
        {...input}
        bare
        data-autofocus
        aria-label={t('placeholder')}
        placeholder={t('placeholder')}
        maxLength={LIMITS.queryChars}
        className="h-12 text-lg"
      />
    </div>
  )

  return (
    <Dialog bare title={t('title')} onClose={onClose}>
      <SearchList
        label={t('title')}
        items={commands}
        search={search}
        onSearch={setSearch}
        onPick={run}
        field={field}
        className="max-h-104 p-1.5"
      >
        {command => <CommandRow command={command} />}
      </SearchList>
      <p className="flex shrink-0 items-center gap-1.5 border-t bg-sunken px-4 py-2 text-faint text-xs pointer-coarse:hidden">
        <Kbd keys="arrowup arrowdown" /> {t('move')}
        <Kbd keys="enter" className="ml-3" /> {t('run')}
        <span className="ml-auto truncate pl-3">{t('verbHint')}</span>
      </p>
    </Dialog>
  )
}
