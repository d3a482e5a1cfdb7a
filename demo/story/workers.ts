import { call, together } from '../model/index.ts'
import { concerns, TASKS } from './cast.ts'
import { improvise } from './improvise.ts'
import { wordsOf } from './mail.ts'
import { afterPage, lateAnswer, show } from './pages.ts'
import { type Moment, type Part, read, type Scene } from './scene.ts'

const MIGRATION = 'migrations/007-station-index.sql'

const ROLLOUTS: Record<string, string> = {
  staged: 'The rollout is staged: 5% today, 50% tomorrow, everyone the day after. It pauses if errors rise.',
  'all-at-once': 'Everyone gets 2.4 at once. If tides look stale, turning the cache off takes a minute.',
  'opt-in': 'The rollout is opt-in for four weeks. 2.3 keeps running beside it until then.',
}

const planRollout = ({ rollout }: Record<string, unknown>): string =>
  ROLLOUTS[String(rollout)] ?? `That is none of the three plans, so I kept the safe default. ${ROLLOUTS.staged}`

const HEADLINES = ['Faster forecasts', 'The daylight-saving fix', 'The renamed field'] as const

function headlineOf({ result }: Moment): string {
  const [answer] = result?.json?.answers ?? []
  return answer?.custom || answer?.selected?.[0] || HEADLINES[0]
}

const notesWith = (headline: string): string => `The notes are written, and lead with “${headline}”.

### Tidepool 2.4
- Forecasts load 5.6 times faster.
- Tide times are right on the nights that the clocks change.
- In \`/v1/tides\`, \`height\` is now \`heightMeters\`. The old name works until 3.0.`

/** Any worker can play any of these, so a task that is handed over still gets done. */
const SCENES: [task: string, scene: Scene][] = [
  [
    TASKS.tests,
    [
      read('reports/tests.csv'),
      call('reply', {
        text: 'All 412 tests pass.\n\nThe 24 daylight-saving cases cover both the hour that is skipped and the hour that repeats.',
        files: ['reports/tests.csv'],
      }),
    ],
  ],
  [
    TASKS.latency,
    [
      call('reply', {
        status: 'failed',
        text: 'I cannot tell what slower means here. Which percentile should I compare?',
      }),
    ],
  ],
  [
    TASKS.latencyAgain,
    [
      read('reports/latency.csv'),
      'Nothing got slower, and `/forecast` is 5.6 times faster.\n\n| Route (p95) | 2.3 | 2.4 |\n|---|--:|--:|\n| `/forecast` | 212 ms | 38 ms |\n| `/stations` | 96 ms | 21 ms |\n| `/v1/tides` | 54 ms | 52 ms |',
    ],
  ],
  [
    TASKS.review,
    [read(MIGRATION), 'Migration 007 is safe.\n\nIt builds the index `CONCURRENTLY`, so writes to `stations` go on.'],
  ],
  [
    TASKS.stage,
    [
      together(
        'The staging folder is outside my workspace, so this copy needs your approval.',
        call('bash', {
          command: `mkdir -p ../staging && cp ${MIGRATION} ../staging/ && echo Copied`,
          description: 'Copy migration 007 to staging',
          sandbox_permissions: 'danger-full-access',
          justification: 'The staging folder is outside this workspace.',
        }),
      ),
      ({ result }) =>
        result?.text.startsWith('Copied')
          ? 'Migration 007 is staged, and will run with the next deploy.'
          : `Migration 007 is not staged, as the copy did not run. 2.4 works without it, but \`/stations\` stays slow.`,
    ],
  ],
  [
    TASKS.notes,
    [
      read('README.md'),
      together(
        'Three changes matter to users, and only one can be the headline.',
        call('ask_user_question', {
          questions: [
            {
              id: 'headline',
              header: 'Release notes',
              question: 'What should the 2.4 notes lead with?',
              options: [
                { label: HEADLINES[0], description: 'Everyone will notice it' },
                { label: HEADLINES[1], description: 'The bug that was reported most' },
                { label: HEADLINES[2], description: 'API users must act before 3.0' },
              ],
            },
          ],
        }),
      ),
      moment => notesWith(headlineOf(moment)),
    ],
  ],
  [TASKS.revise, [({ cue }) => `The notes now carry your change: “${wordsOf(cue).replace(TASKS.revise, '').trim()}”`]],
  [
    TASKS.rollout,
    [
      together('There are three sound ways to do this. They trade speed against risk.', show('comparison')),
      ({ result }) => afterPage(result?.json, planRollout),
    ],
  ],
  [
    TASKS.rename,
    [
      read('tide-chart.js'),
      call('edit', { file_path: 'tide-chart.js', old_string: 'tide.height }', new_string: 'tide.heightMeters }' }),
      ({ result }) =>
        result?.text.startsWith('Error')
          ? 'I found no use of `height` to change in this workspace.'
          : 'The chart now reads `heightMeters`. It was one line, in `tide-chart.js`.',
    ],
  ],
]

export const worker: Part = cue =>
  lateAnswer(cue, planRollout) ?? SCENES.find(([task]) => concerns(cue, task))?.[1] ?? improvise(cue)
