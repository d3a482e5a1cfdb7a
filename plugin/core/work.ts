// What the gate is asked about, and what it answers.

import type { Blocker } from '../../lib/contract/blocker.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { Purpose } from '../ledger/turns.ts'
import type { NewHold } from './holds.ts'
import type { ClaimResult } from './scheduler/index.ts'
import type { Transaction } from './transaction.ts'

/** A piece of work that `sessionId` would do, at one of the three points where the gate is asked. */
export type Work = Purpose & { sessionId: string } & (
    | { stage: 'admit'; relay: RelayRow } // before a relay gets its place in its target's mail
    | { stage: 'offer' } // before mail goes to the agent
    | { stage: 'step'; personTyped: boolean; beginsRound?: boolean } // before a model step of a turn or subagent that works for a chain
  )

/** Work waits for a blocker that lifts by itself, or for a hold that a person answers. */
export type Wait = ({ blocker: Blocker } | { hold: NewHold } | { holdId: string }) & {
  /** The scheduler's key for what it waits for. Unless given, that is its hold's closing or else its session. */
  wakeOn?: string
  /** For something scarce. On each wake the scheduler calls this for the first in line, until none is left. */
  claim?(tx: Transaction): ClaimResult
  /** Among one chain's claims, a higher one goes first. */
  priority?: number
  /** The session's mail of other chains would wait too, so there is no need to ask about it. */
  everyChain?: boolean
}

/** A wait whose hold, if it has one, was raised. */
export type EnforcedWait = Exclude<Wait, { hold: NewHold }> & { wakeOn: string }
