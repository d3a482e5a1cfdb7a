/** The event stream carries something at least this often, so a longer silence means a dead connection. */
export const HEARTBEAT_MS = 3000
