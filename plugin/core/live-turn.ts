import type { TurnRow } from '../ledger/turns.ts'
import type { Goal, ModelUse, TurnFact } from './agent-messages.ts'

/** A running turn as its facts tell it so far. It needs no row until it has something to do with the hive. */
export type LiveTurn = Pick<TurnRow, 'sessionId' | 'number' | 'cursor' | 'startedAt' | 'personTyped'> & {
  /** It has read a message. */
  entered: boolean
  /** The model has responded in it. */
  spoke: boolean
  /** What its responses used. A chain that the turn begins later is charged for these too. */
  uses: readonly ModelUse[]
  /** The goal that it set, or that it is a round of. */
  goal: Goal | null
  /** Its tool calls that are under way, oldest first. */
  calls: readonly string[]
}

/** Adds a fact to what is known of the running turn. If its start was missed, a person may have typed in it. */
export function advance(live: LiveTurn | undefined, fact: TurnFact): LiveTurn {
  const { sessionId, turn: number, at: startedAt, seq: cursor } = fact
  const missedStart = fact.type !== 'turn-started'
  const unknown = {
    personTyped: missedStart,
    entered: missedStart,
    spoke: missedStart,
    uses: [],
    goal: null,
    calls: [],
  }
  const turn: LiveTurn = { ...(live?.number === number ? live : { sessionId, number, startedAt, ...unknown }), cursor }
  if (fact.type === 'read') {
    turn.entered = true
    turn.personTyped ||= fact.input.kind === 'person'
    if (fact.input.kind === 'goal') turn.goal = fact.input.goal
  } else if (fact.type === 'responded') {
    turn.spoke = true
    if (fact.use) turn.uses = [...turn.uses, fact.use]
  } else if (fact.type === 'goal-set') turn.goal = fact.goal
  else if (fact.type === 'tool-started') turn.calls = [...turn.calls, fact.callId]
  else if (fact.type === 'tool-finished') turn.calls = turn.calls.filter(callId => callId !== fact.callId)
  return turn
}
