/** Keeps discarded work from git's garbage collection, and out of the list of branches. */
export const discardedRef = (head: string): string => `refs/hive/discarded/${head.slice(0, 12)}`

/** The command that makes a branch of discarded work. */
export const restoreCommand = (head: string): string => `git branch restored-${head.slice(0, 7)} ${head}`
