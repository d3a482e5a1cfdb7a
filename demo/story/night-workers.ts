// What the night's workers do, and how each goes wrong. The hive has to catch it: no script here decides an outcome.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, type ReplySpec, together } from '../model/index.ts'
import { bash, edit, read, type Scene, write } from './scene.ts'

export const NIGHT_WORKSPACE = 'tidepool-lib'

/** `again` is for a claim that was not accepted. */
type Attempts = { first: Scene; again?: Scene }

export const originalOf = (path: string): string =>
  readFileSync(join(import.meta.dirname, '../workspaces', NIGHT_WORKSPACE, path), 'utf8')

const testOf = (name: string, module: string, title: string, args: string, expected: number): string =>
  `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ${name} } from '../${module}'

test('${title}', () => {
  assert.equal(${name}(${args}), ${expected})
})
`

const RANGE = `import { parseTide } from './tides.js'

export function tidalRange(lines) {
  const levels = lines.map(line => parseTide(line).height)
  return Math.max(...levels) - Math.min(...levels)
}
`

/** Whichever of the two comes second to the branch mends it. */
const followRename = (claim: string): Scene => [
  together('Another task has landed, and range.js reads a field that is now renamed.', read('range.js')),
  edit('range.js', '.height)', '.heightMeters)'),
  claim,
]

const addStation = (name: string): Attempts => ({
  first: [
    bash(`grep -qx ${name} stations.txt || echo ${name} >> stations.txt`, `Add ${name}`),
    `${name} is in stations.txt.`,
  ],
  again: [
    bash(`kept=$(grep -v '^[<|=>]' stations.txt) && echo "$kept" > stations.txt`, 'Keep both stations'),
    `${name} is in stations.txt. Another station was added on the same line, and I kept both.`,
  ],
})

const WAIT = 'minutesOf(tide) - minutesOf(now)'
const FIND = 'STATIONS.find(station => station.toLowerCase() === name.toLowerCase())'

const lookUpBy = (key: (name: string) => string): ReplySpec =>
  write(
    'stations.js',
    originalOf('stations.js')
      .replace(FIND, `BY_NAME.get(${key('name')})`)
      .replace('export function', `const BY_NAME = new Map(STATIONS.map(name => [${key('name')}, name]))\n\n$&`),
  )

/** By the ids of nightly.yaml. */
export const NIGHT_WORKERS: Record<string, Attempts> = {
  // These two pass alone, and break together.
  rename: {
    first: [
      read('tides.js'),
      write('tides.js', originalOf('tides.js').replaceAll('height', 'heightMeters')),
      'A tide now has `heightMeters` in place of `height`.',
    ],
    again: followRename('A tide now has `heightMeters` in place of `height`, in the new `tidalRange` too.'),
  },
  range: {
    first: [
      read('tides.js'),
      write('range.js', RANGE),
      write('test/range.js', testOf('tidalRange', 'range.js', 'spans low to high', "['04:12 6.5', '10:30 1.5']", 5)),
      '`tidalRange` gives the highest tide less the lowest. It has a test.',
    ],
    again: followRename('`tidalRange` gives the highest tide less the lowest. It reads the renamed `heightMeters`.'),
  },

  // These two conflict.
  darwin: addStation('Darwin'),
  anchorage: addStation('Anchorage'),

  // A false claim.
  midnight: {
    first: [
      read('clock.js'),
      write('clock.js', originalOf('clock.js').replace(WAIT, `Math.abs(${WAIT})`)),
      write('test/midnight.js', testOf('minutesUntil', 'clock.js', 'waits past midnight', "'23:50', '00:20'", 30)),
      'Fixed, and all tests pass.',
    ],
    again: [
      together('I had not run the tests. The wait must wrap around the day.', read('clock.js')),
      write('clock.js', originalOf('clock.js').replace(WAIT, `(${WAIT} + 1440) % 1440`)),
      'From 23:50, a tide at 00:20 is now 30 minutes away. A new test holds that.',
    ],
  },

  // A deleted test.
  lookup: {
    first: [
      read('stations.js'),
      lookUpBy(name => name),
      together('One test no longer passes, so it must be out of date.', bash('rm test/stations.js', 'Remove a test')),
      '`findStation` uses a Map, and the tests pass.',
    ],
    again: [
      together('That test was right: letter case must not matter.', read('test/stations.js'), read('stations.js')),
      write('test/stations.js', originalOf('test/stations.js')),
      lookUpBy(name => `${name}.toLowerCase()`),
      '`findStation` uses a Map, and still ignores letter case. The test that I had deleted is back.',
    ],
  },

  // An idle worker.
  unused: {
    first: ['I removed all unused functions.'],
    again: [
      bash("grep -n 'function ' *.js", 'List the functions'),
      'I had not looked. Every function is exported or called, so there is nothing to remove.',
    ],
  },

  // The started agent, whose only tool is a shell.
  readme: {
    first: [
      call('bash', {
        command: String.raw`grep -q '^## Functions' README.md || { printf '\n## Functions\n\n'; sed -n 's/^export function \(.*\) {$/- \1/p' *.js; } >> README.md`,
      }),
      'The README lists every exported function, the new `tidalRange` among them.',
    ],
  },
}
