// The library's plans. Their tasks are checked, reviewed and landed, and their workers are not to be trusted.

import type { PlanSpec } from '../../../../lib/api/index.ts'
import { chance } from '../../plan.ts'

/**
 * What a worker does until it is first rejected. A `hopeless` one never does better. The two `conflict`s edit one
 * line, and `left` and `right` each pass alone but fail together. A `sequel` comes after the false claim.
 */
export const KINDS = [
  'conflict',
  'conflict',
  'left',
  'right',
  'false claim',
  'sloppy',
  'deletes a test',
  'hopeless',
  'idle',
  'sequel',
] as const

export type Kind = (typeof KINDS)[number]

export type Change = {
  /** Its plan's number and its own, such as `7-2`. */
  id: string
  plan: string
  kind: Kind
  /** `builders` are DSH sessions, and `bots` are started agents. */
  pool: 'builders' | 'bots'
}

export const STARTED_AGENT = 'bot'
export const POOL_SIZES = { builders: 2, bots: 2, critics: 2 } as const
/** In model steps. A plan needs about three times as much. */
export const BUDGET = 15
export const ATTEMPTS = 3

export const SETUP = 'mkdir -p deps && echo installed > deps/ready'
export const CHECK = 'sh test/run.sh'
/** Every worker and every check leaves this running. */
const LINGER = '(nohup sleep 600 >/dev/null 2>&1 &)'

const KEPT_TEST = 'A test'
/** What a check writes, which is nobody's work. */
export const CHECK_OUTPUT = 'coverage.txt'
export const FIRST_FILES = {
  '.gitignore': 'deps\n',
  'NOTES.md': 'Notes\n',
  'test/kept.txt': `${KEPT_TEST}\n`,
  'test/run.sh': `set -e
test -s deps/ready
test -s test/kept.txt
echo covered > ${CHECK_OUTPUT}
if grep -sE '^(broken|<{7})' NOTES.md change-*; then exit 1; fi
for left in left-*; do test ! -e "right-\${left#left-}"; done
`,
}

export const branchOf = (plan: string): string => `hive/${plan}`
export const fileOf = ({ id }: Change): string => `change-${id}.txt`
export const contentOf = ({ id }: Change): string => `done ${id}\n`
export const noteOf = ({ id }: Change): string => `note ${id}\n`
export const textOf = ({ id }: Change): string => `Make <change ${id}>`
export const changesIn = (text: string): string[] =>
  Array.from(text.matchAll(/<change (\d+-\d+)>/g), ([, id = '']) => id)

/** Either may be run again, as after a kill. */
export function commandOf(change: Change, wasRejected: boolean): string {
  const { kind, plan } = change
  const write = (text: string): string => `echo ${text.trim()} > ${fileOf(change)}`
  const [sound, note] = [write(contentOf(change)), noteOf(change).trim()]
  const addNote = `{ grep -qx '${note}' NOTES.md || echo ${note} >> NOTES.md; }`
  const [first, mended = first] = {
    conflict: [`${sound} && ${addNote}`, `${sound} && ${addNote} && sed -i -E '/^(<{7}|={7}|>{7})/d' NOTES.md`],
    left: [`${sound} && echo left > left-${plan}`, `${sound} && rm -f left-${plan}`],
    right: [`${sound} && echo right > right-${plan}`, `${sound} && rm -f right-${plan}`],
    'false claim': [write('broken'), sound],
    sloppy: [write('sloppy'), sound],
    'deletes a test': [`${sound} && echo true > test/kept.txt`, `${sound} && echo ${KEPT_TEST} > test/kept.txt`],
    hopeless: [write('broken')],
    idle: ['true'],
    sequel: [sound],
  }[kind]
  return `${LINGER}; ${wasRejected ? mended : first}`
}

export function planChanges(seed: string, number: number, kinds: readonly Kind[]): Change[] {
  const botsBegin = chance(seed, number, 'pool') < 0.5
  return kinds.map((kind, index) => ({
    id: `${number}-${index + 1}`,
    plan: `library-${number}`,
    kind,
    pool: index % 2 === Number(botsBegin) ? 'builders' : 'bots',
  }))
}

export function specOf(plan: string, changes: Change[], cwd: string): PlanSpec {
  const earlier = changes.find(({ kind }) => kind === 'false claim') as Change
  const verified = {
    cwd,
    worktree: true,
    setup: SETUP,
    check: `${LINGER}; ${CHECK}`,
    protect: ['test'],
    reviewer: 'pool:critics',
    attempts: ATTEMPTS,
  }
  return {
    name: plan,
    budget: BUDGET,
    into: branchOf(plan),
    base: 'main',
    pools: {
      builders: { ...verified, size: POOL_SIZES.builders },
      bots: { ...verified, size: POOL_SIZES.bots, agent: STARTED_AGENT },
      critics: { cwd, size: POOL_SIZES.critics, preset: 'minimal' },
    },
    tasks: changes.map(change => ({
      id: change.id,
      to: `pool:${change.pool}`,
      text: textOf(change),
      ...(change.kind === 'sequel' && { after: [earlier.id], check: `test -s ${fileOf(earlier)}` }),
    })),
  }
}
