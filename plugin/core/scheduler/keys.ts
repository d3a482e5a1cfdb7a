// The keys that the core wakes by itself. A feature makes up its own for whatever else it has work wait for.

/** Woken when the inbox item closes. */
export const itemKey = (itemId: string): string => `item:${itemId}`

/** Woken when the session's status changes, and on the event `session.changed`. */
export const sessionKey = (sessionId: string): string => `session:${sessionId}`

/** Woken when the relay ends. */
export const taskKey = (relayId: string): string => `task:${relayId}`
