// The core's public operations: all that a feature or a kind of agent may do to tasks, chains and mail.
// They read the core's tables as they like, and write them only through these.

export { allowanceUsedBy } from '../../lib/contract/costs.ts'
export type { NewHold } from '../ledger/inbox.ts'
export { promptOf } from './asks.ts'
export { attentionKeyOf, blockerOf, byGate } from './blocker.ts'
export { claimOf, isBeingVerified, isCurrentClaim } from './claims.ts'
export type { Extras } from './events.ts'
export { isShutdown, isStorageFault, RETRY_MS } from './faults.ts'
export { type Hold, raiseHold } from './holds.ts'
export { announceChain, announceTask, publish } from './publish.ts'
export { cancelOwn, linkRetry, stopChain } from './rules/control.ts'
export { wordRelay } from './rules/deliver.ts'
export { gate, pauseOf, raiseHoldOf } from './rules/gate.ts'
export { waitPath } from './rules/gather.ts'
export { cancel, fail, resultKeyOf } from './rules/outcome.ts'
export * from './rules/polling.ts'
export { heartbeat, reviewDeadline } from './rules/recover.ts'
export * from './rules/remote.ts'
export {
  admit,
  assign,
  beginChain,
  checkRoom,
  checkText,
  createRelay,
  extendChain,
  launch,
  requestFrom,
  requestReview,
} from './rules/send.ts'
export { acceptClaim, rejectClaim } from './rules/verdicts.ts'
export { holdClaim, releaseVerifier, requireVerifier } from './rules/verify.ts'
export { isStopped, resumeTurn, takePurpose } from './rules/work.ts'
export type { ClaimResult } from './scheduler/index.ts'
export { itemKey, sessionKey, taskKey } from './scheduler/keys.ts'
export { slotKey } from './scheduler/slots.ts'
export { hasBeenRead, isOpen, isOpenRequest, isRequest, isVoid, relayAt } from './states.ts'
export type { Feature, Snapshot, Transaction, Verifier, Wait } from './transaction.ts'
export type { Claim, Objection } from './verifier.ts'
export type { Work } from './work.ts'
