// What each state looks like. Every view takes its colour and icon from here, so a state looks the same everywhere.

import {
  Archive,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CirclePlay,
  CircleSmall,
  Equal,
  Eye,
  FlaskConical,
  GitCommitHorizontal,
  GitMerge,
  GitPullRequestArrow,
  Hand,
  Hourglass,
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
import { ENDED_LOOKS, HELD_LOOK, type Look, toneOfResult } from './tones.ts'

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
  held: HELD_LOOK,
  queued: { tone: 'neutral', icon: CircleDashed },
  working: STATUS_LOOKS.running,
  waiting: STATUS_LOOKS.waiting,
  person: STATUS_LOOKS.blocked,
  stuck: STATUS_LOOKS.stuck,
  parked: STATUS_LOOKS.paused,
  ...ENDED_LOOKS,
}

export const STAGE_LOOKS: Record<Stage, Look> = {
  ...STATE_LOOKS,
  setup: { tone: 'active', icon: PackageOpen },
  checking: { tone: 'waiting', icon: FlaskConical },
  reviewing: { tone: 'waiting', icon: Eye },
  landing: { tone: 'waiting', icon: GitPullRequestArrow },
  merged: { tone: toneOfResult('merged'), icon: GitMerge },
  landed: { tone: toneOfResult('landed'), icon: GitCommitHorizontal },
  broken: { tone: 'danger', icon: GitCommitHorizontal },
  verified: { tone: toneOfResult('verified'), icon: ShieldCheck },
  unchecked: { tone: toneOfResult('unchecked'), icon: MessageSquareText },
  unchanged: { tone: toneOfResult('unchanged'), icon: Equal },
  sentBack: { tone: toneOfResult('sentBack'), icon: Undo2 },
  dropped: { tone: toneOfResult('dropped'), icon: CircleMinus },
  discarded: { tone: toneOfResult('discarded'), icon: Trash2 },
}

export const CHAIN_LOOKS: Record<ChainState, Look> = {
  open: STATE_LOOKS.working,
  held: STATE_LOOKS.held,
  // Not green: a chain also ends when all of its tasks fail.
  ended: STATUS_LOOKS.idle,
  stopped: STATE_LOOKS.cancelled,
}
