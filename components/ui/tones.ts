// What each state looks like. Every view takes its colour and icon from here, so a state looks the same everywhere.

import {
  Archive,
  Ban,
  CheckCheck,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CirclePlay,
  CircleSmall,
  CircleX,
  Equal,
  Eye,
  FlaskConical,
  GitCommitHorizontal,
  GitMerge,
  GitPullRequestArrow,
  Hand,
  Hourglass,
  type LucideIcon,
  MessageSquareText,
  Moon,
  PackageOpen,
  ShieldCheck,
  TimerOff,
  Trash2,
  Undo2,
} from 'lucide-react'
import type { ChainState } from '@/lib/contract/vocabulary.ts'
import type { Stage } from '@/lib/view/stages.ts'
import type { ShownState, ShownStatus } from '@/lib/view/status.ts'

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

export const STATUS_LOOKS: Record<ShownStatus, Look> = {
  blocked: { tone: 'attention', icon: Hand },
  stuck: { tone: 'danger', icon: TimerOff },
  paused: { tone: 'attention', icon: CirclePause },
  running: { tone: 'active', icon: CirclePlay },
  waiting: { tone: 'waiting', icon: Hourglass },
  idle: { tone: 'neutral', icon: CircleSmall },
  cold: { tone: 'neutral', icon: Moon },
  archived: { tone: 'neutral', icon: Archive },
}

export const STATE_LOOKS: Record<ShownState, Look> = {
  held: { tone: 'attention', icon: CirclePause },
  queued: { tone: 'neutral', icon: CircleDashed },
  working: STATUS_LOOKS.running,
  waiting: STATUS_LOOKS.waiting,
  person: STATUS_LOOKS.blocked,
  stuck: STATUS_LOOKS.stuck,
  parked: STATUS_LOOKS.paused,
  replied: { tone: 'success', icon: CircleCheck },
  done: { tone: 'success', icon: CheckCheck },
  failed: { tone: 'danger', icon: CircleX },
  cancelled: { tone: 'neutral', icon: Ban },
}

/** Green is kept for work that passed a check or that a person merged. */
export const STAGE_LOOKS: Record<Stage, Look> = {
  ...STATE_LOOKS,
  setup: { tone: 'active', icon: PackageOpen },
  checking: { tone: 'waiting', icon: FlaskConical },
  reviewing: { tone: 'waiting', icon: Eye },
  landing: { tone: 'waiting', icon: GitPullRequestArrow },
  merged: { tone: 'success', icon: GitMerge },
  landed: { tone: 'success', icon: GitCommitHorizontal },
  verified: { tone: 'success', icon: ShieldCheck },
  unchecked: { tone: 'neutral', icon: MessageSquareText },
  unchanged: { tone: 'neutral', icon: Equal },
  sentBack: { tone: 'neutral', icon: Undo2 },
  dropped: { tone: 'neutral', icon: CircleMinus },
  discarded: { tone: 'neutral', icon: Trash2 },
}

export const CHAIN_LOOKS: Record<ChainState, Look> = {
  open: STATE_LOOKS.working,
  held: STATE_LOOKS.held,
  // Not green: a chain also ends when all of its tasks fail.
  ended: STATUS_LOOKS.idle,
  stopped: STATE_LOOKS.cancelled,
}
