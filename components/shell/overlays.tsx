// The shell's dialogs. They load together, after the first page.

import type { ReactNode } from 'react'
import { CancelDialog } from '@/components/relays/cancel-dialog.tsx'
import { HandOverDialog } from '@/components/relays/hand-over-dialog.tsx'
import { StopChainDialog } from '@/components/relays/stop-chain-button.tsx'
import { CommandPalette } from './command-palette.tsx'
import type { OverlayChoice } from './overlay-choice.ts'
import { SettingsDialog } from './settings-dialog.tsx'
import { ShortcutSheet } from './shortcut-sheet.tsx'

export { HandOverDialog }

export function Overlay({
  choice,
  onSwitch,
}: {
  choice: OverlayChoice
  onSwitch(choice?: OverlayChoice): void
}): ReactNode {
  const close = (): void => onSwitch(undefined)
  if (typeof choice === 'object') {
    if ('stopChain' in choice) return <StopChainDialog chain={choice.stopChain} onClose={close} />
    if ('cancel' in choice) return <CancelDialog task={choice.cancel} onClose={close} />
    return <HandOverDialog relayId={choice.handOver} onClose={close} />
  }
  if (choice === 'palette') return <CommandPalette onClose={close} onOpen={onSwitch} />
  return choice === 'shortcuts' ? <ShortcutSheet onClose={close} /> : <SettingsDialog onClose={close} />
}
