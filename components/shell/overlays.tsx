// The shell's dialogs. They load together, after the first page.

import type { ReactNode } from 'react'
import { CommandPalette } from './command-palette.tsx'
import { SettingsDialog } from './settings-dialog.tsx'
import { ShortcutSheet } from './shortcut-sheet.tsx'

export { HandOverDialog } from '@/components/relays/hand-over-dialog.tsx'

export type OverlayName = 'palette' | 'shortcuts' | 'settings'

export function Overlay({ name, onSwitch }: { name: OverlayName; onSwitch(name?: OverlayName): void }): ReactNode {
  const close = (): void => onSwitch(undefined)
  if (name === 'palette') return <CommandPalette onClose={close} onOpen={onSwitch} />
  return name === 'shortcuts' ? <ShortcutSheet onClose={close} /> : <SettingsDialog onClose={close} />
}
