// The core's public operations: all that a feature or a kind of agent may do to tasks, chains and mail.
// They read the core's tables as they like, and write them only through these.

export { blockerOf, byGate, promptOf } from './blocker.ts'
export { announceChain, announceTask, type Extras, publish } from './events.ts'
export { isShutdown, isStorageFault, RETRY_MS } from './faults.ts'
export type { Feature } from './feature.ts'
export { type Hold, type NewHold, raiseHold } from './holds.ts'
export { cancelOwn, linkRetry, stopChain } from './rules/control.ts'
export { wordRelay } from './rules/deliver.ts'
export { pauseOf, QUOTA_HOLD, type Wait, type Work } from './rules/gate.ts'
export { waitPath } from './rules/gather.ts'
export { cancel, fail, resultKeyOf } from './rules/outcome.ts'
export * from './rules/polling.ts'
export * from './rules/remote.ts'
export { admit, beginChain, checkRoom, checkText, createRelay, extendChain, launch, requestFrom } from './rules/send.ts'
export { isStopped, resumeTurn, takePurpose } from './rules/work.ts'
export { hasBeenRead, isOpen, isOpenRequest, isRequest, isVoid, relayAt } from './states.ts'
export type { Snapshot, Transaction } from './transaction.ts'
