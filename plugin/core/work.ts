// What the gate is asked about.

import type { RelayRow } from '../ledger/relays.ts'
import type { Purpose } from '../ledger/turns.ts'

/** A piece of work that `sessionId` would do, at one of the three points where the gate is asked. */
export type Work = Purpose & { sessionId: string } & (
    | { stage: 'admit'; relay: RelayRow } // before a relay gets its place in its target's mail
    | { stage: 'offer' } // before mail goes to the agent
    | { stage: 'step'; personTyped: boolean; beginsRound?: boolean } // before a model step of a turn or subagent that works for a chain
  )
