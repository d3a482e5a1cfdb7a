// The core's public operations: all that a feature or a kind of agent may do to tasks, chains and mail.
// They read the core's tables as they like, and write them only through these.

export { blockerOf, byGate, promptOf } from './blocker.ts'
export { announceChain, announceTask, type Extras, publish } from './events.ts'
export { isShutdown, isStorageFault, RETRY_MS } from './faults.ts'
export type { Feature } from './feature.ts'
export { type Hold, type NewHold, raiseHold } from './holds.ts'
export { cancelOwn, linkRetry, stopChain } from './rules/control.ts'
export { pauseOf, QUOTA_HOLD, type Wait, type Work } from './rules/gate.ts'
export { cancel, fail, resultKeyOf } from './rules/outcome.ts'
export { admit, beginChain, checkText, createRelay, extendChain, launch } from './rules/send.ts'
export { isStopped, resumeTurn } from './rules/work.ts'
export { hasBeenRead, isOpen, isOpenRequest, isRequest, isVoid, relayAt } from './states.ts'
export type { Snapshot, Transaction } from './transaction.ts'
