// The plan that `init` writes.

import { stringify } from 'yaml'
import { LIMITS } from '../contract/vocabulary.ts'
import type { Toolchain } from './toolchains.ts'

const yaml = (value: unknown): string =>
  stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trimEnd()

/** Plans and pools are known by name across projects, so both take that of the project's folder. */
function nameOf(folder: string): string {
  const words = folder.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['nightly']
  return words.join('-').slice(0, LIMITS.poolNameChars).toWellFormed().replaceAll('\uFFFD', '')
}

type Location = {
  /** The name of the project's folder. */
  folder: string
  /** The name of the plan's file, without its extension. */
  stem: string
  /** The way from that file to the folder. */
  cwd: string
}

export function firstPlan({ folder, stem, cwd }: Location, { setup, check, protect }: Toolchain): string {
  // A project's second plan would replace its first, if they had one name.
  const own = stem === 'plan' ? undefined : nameOf(stem)
  const name = yaml(nameOf(own ? `${own}-${folder}` : folder))
  return `name: ${name}
# What one run may cost before it pauses and asks you.
budget: 5
# Work that passes collects on this branch. Only you merge it.
into: hive/${own ?? 'nightly'}

pools:
  ${name}:
    cwd: ${yaml(cwd)}
    size: 4
    worktree: true
    # Runs once in each new worktree.
    ${setup ? `setup: ${yaml(setup)}` : '# setup: ./install.sh'}
    # Must pass before a task counts as done, and again before it lands.
    ${check ? `check: ${yaml(check)}` : '# check: ./run-tests.sh'}
    # A task may add files here, but fails its check if it changes or deletes one.
    ${protect.length > 0 ? `protect: ${yaml(protect)}` : '# protect: [test/**]'}

# One task on each line. Put it in 'single quotes' if it holds ": " or " #".
tasks:
  - Add tests for one untested function
`
}
