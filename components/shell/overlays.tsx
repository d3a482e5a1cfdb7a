// The shell's dialogs. They load together, after the first page.

import type { ReactNode } from 'react'
import { StopChainDialog } from '@/components/relays/stop-chain-button.tsx'
import type { Chain } from '@/lib/contract/relays.ts'
import { CommandPalette } from './command-palette.tsx'
import { SettingsDialog } from './settings-dialog.tsx'
import { ShortcutSheet } from './shortcut-sheet.tsx'

export { HandOverDialog } from '@/components/relays/hand-over-dialog.tsx'

export type OverlayName = 'palette' | 'shortcuts' | 'settings'
export type OverlayChoice = OverlayName | { stopChain: Chain }

export function Overlay({
  choice,
  onSwitch,
}: {
  choice: OverlayChoice
  onSwitch(choice?: OverlayChoice): void
}): ReactNode {
  const close = (): void => onSwitch(undefined)
  if (typeof choice === 'object') return <StopChainDialog chain={choice.stopChain} onClose={close} />
  if (choice === 'palette') return <CommandPalette onClose={close} onOpen={onSwitch} />
  return choice === 'shortcuts' ? <ShortcutSheet onClose={close} /> : <SettingsDialog onClose={close} />
}
