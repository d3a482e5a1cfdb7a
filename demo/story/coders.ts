// Three workers change one small repository, each in a worktree. One of them conflicts with a commit made meanwhile.

import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { HiveClient } from '../../lib/api/index.ts'
import type { HostRpc } from '../host/index.ts'
import { together } from '../model/index.ts'
import { concerns } from './cast.ts'
import { wordsOf } from './mail.ts'
import { gitIn, makeRepository } from './repository.ts'
import { assign, edit, read, type Scene, write } from './scene.ts'

const WORKSPACE = 'tidepool-cli'
const MAINTAINER = 'tidepool-maintainer'
const PROMPT = 'Have the three open wishes for the tides command done. I will review the diffs.'

const formatWith = (height: string): string => `const FEET_PER_METER = 3.28084

export function formatHeight(meters, unit = 'm') {
  const height = unit === 'ft' ? meters * FEET_PER_METER : meters
  return \`\${${height}} \${unit}\`
}

export function formatTime(time) {
  return new Date(time).toISOString().slice(11, 16)
}
`

const CODERS: { title: string; task: string; scene: Scene }[] = [
  {
    title: 'Station search',
    task: 'Let the command find a station whatever its letter case, and add a test.',
    scene: [
      read('stations.js'),
      edit('stations.js', 'station === name', 'station.toLowerCase() === name.trim().toLowerCase()'),
      write(
        'stations.test.js',
        `import assert from 'node:assert/strict'\nimport { test } from 'node:test'\nimport { findStation } from './stations.js'\n\ntest('ignores case and spaces', () => {\n  assert.equal(findStation(' qingdao'), 'Qingdao')\n})\n`,
      ),
      write('coverage/summary.txt', 'stations.js: 4 of 4 lines are tested\n'),
      '`findStation` now ignores letter case and spaces around the name. I added a test for both.',
    ],
  },
  {
    title: 'Feet',
    task: 'Show tide heights in feet for those who ask for them.',
    scene: [
      read('format.js'),
      write('format.js', formatWith('height')),
      "`formatHeight` takes a unit, `'m'` or `'ft'`. Meters stay the default.",
    ],
  },
  {
    title: 'Usage guide',
    task: 'Explain in the README what the command prints.',
    scene: [
      read('README.md'),
      edit(
        'README.md',
        '    tides Brest\n',
        '    tides Brest\n\nEach line is one high or low tide:\n\n- its time, in **UTC**\n- its height above chart datum\n',
      ),
      'The README now says what each line means, and that times are in UTC.',
    ],
  },
]

const RESOLVE: Scene = [
  read('format.js'),
  write('format.js', formatWith('height.toFixed(1)')),
  'I kept both changes: a height can be in feet, and either unit is rounded to one decimal.',
]

export function coderScene(cue: string): Scene | undefined {
  if (cue === PROMPT) return [together(...CODERS.map(({ title, task }) => assign(title, task)))]
  if (/conflict markers in format\.js/.test(cue)) return RESOLVE
  return CODERS.find(({ task }) => concerns(wordsOf(cue).slice(0, task.length), task))?.scene
}

export async function startCoders(api: HiveClient, rpc: HostRpc, workspaces: string): Promise<void> {
  const cwd = await makeRepository(workspaces, WORKSPACE, 'Print the next tides')
  for (const { title } of CODERS) await api.createSession({ cwd, title, worktree: true })
  await rpc.createSession({ id: MAINTAINER, title: 'Maintainer', cwd })

  // A task starts from the newest commit, so only one that is made after it has begun can conflict with it.
  const listening = Promise.withResolvers<void>()
  const begun = (async () => {
    for await (const event of api.events({ onOpen: () => listening.resolve(), signal: AbortSignal.timeout(60_000) }))
      if (event.type === 'relay' && event.relay.toTitle === 'Feet' && event.relay.state !== 'queued') return
  })()
  await Promise.race([listening.promise, begun])
  await rpc.prompt(MAINTAINER, PROMPT)
  await begun

  const format = join(cwd, 'format.js')
  await writeFile(format, (await readFile(format, 'utf8')).replace('{meters}', '{meters.toFixed(1)}'))
  await gitIn(cwd, 'commit', '--all', '--message', 'Round heights to one decimal')
}
