// The colours of states, and the few looks that the inbox's list needs. The other icons stay out of its first load.

import { Ban, CheckCheck, CircleCheck, CirclePause, CircleX, type LucideIcon } from 'lucide-react'
import type { EndedState, Result } from '@/lib/contract/vocabulary.ts'

export const TONES = {
  active: { text: 'text-active', soft: 'bg-active-soft', fill: 'bg-active' },
  attention: { text: 'text-attention', soft: 'bg-attention-soft', fill: 'bg-attention' },
  waiting: { text: 'text-waiting', soft: 'bg-waiting-soft', fill: 'bg-waiting' },
  success: { text: 'text-success', soft: 'bg-success-soft', fill: 'bg-success' },
  danger: { text: 'text-danger', soft: 'bg-danger-soft', fill: 'bg-danger' },
  neutral: { text: 'text-neutral', soft: 'bg-neutral-soft', fill: 'bg-neutral' },
} as const
export type Tone = keyof typeof TONES

/** For SVG and inline styles. */
export const toneColor = (tone: Tone): string => `var(--color-${tone})`

export type Look = { tone: Tone; icon: LucideIcon }

export const HELD_LOOK: Look = { tone: 'attention', icon: CirclePause }

export const ENDED_LOOKS: Record<EndedState, Look> = {
  replied: { tone: 'success', icon: CircleCheck },
  done: { tone: 'success', icon: CheckCheck },
  failed: { tone: 'danger', icon: CircleX },
  cancelled: { tone: 'neutral', icon: Ban },
}

/** Green is kept for work that passed a check or that a person merged. */
export const toneOfResult = (result: Result): Tone =>
  ['merged', 'landed', 'verified'].includes(result) ? 'success' : 'neutral'
