// What a worktree's branch and folder are called.

import { firstChars } from '../../../../lib/contract/text.ts'

const MAX_CHARS = 40

/** Letters and digits of any script, joined by hyphens: safe in a ref, a path and a shell. */
export function slugOf(title: string): string {
  const words = title
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['work']
  return firstChars(words.join('-'), MAX_CHARS).replace(/-$/, '')
}

/** Git keeps branches as paths, so `hive` rules out `hive/x`, and `hive/x/y` rules out `hive/x`. */
export function freeBranch(title: string, branches: string[]): string {
  const taken = branches.map(branch => `${branch.toLowerCase()}/`)
  const wanted = `hive${taken.includes('hive/') ? '-' : '/'}${slugOf(title)}`
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted}-${number}`
    if (!taken.some(branch => branch.startsWith(`${name}/`))) return name
  }
}
