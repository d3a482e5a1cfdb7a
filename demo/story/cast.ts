export const API_WORKSPACE = 'tidepool-api'
const WEB_WORKSPACE = 'tidepool-web'

export interface Member {
  id: string
  title: string
  role: string
  workspace: string
}

const member = (name: string, title: string, role: string, workspace = API_WORKSPACE): Member => ({
  id: `tidepool-${name}`,
  title,
  role,
  workspace,
})

export const CAST = {
  lead: member('lead', 'Release lead', 'Splits the work, gathers the results and decides what needs a person'),
  tests: member('tests', 'Tests', 'Knows the test suites, and what they miss'),
  benchmarks: member('benchmarks', 'Benchmarks', 'Compares response times between releases'),
  database: member('database', 'Database', 'Reviews and stages migrations'),
  notes: member('notes', 'Release notes', 'Writes what users read'),
  rollout: member('rollout', 'Rollout', 'Plans how a release reaches users'),
  web: member('web', 'Web app', 'Owns the tide chart', WEB_WORKSPACE),
}

/** Each begins differently, because a digest names a task by its first words. */
export const TASKS = {
  release: 'Get Tidepool 2.4 ready to ship. Check it, prepare the rollout, and ask me before anything goes out.',
  tests: 'Check the test results for 2.4. Look hardest at the daylight-saving cases, which are new.',
  latency: 'Compare response times with 2.3 on every route. Say if anything got slower.',
  review: 'Review migration 007. It must not lock the stations table, which takes writes all day.',
  latencyAgain: 'Try the 2.3 comparison again. I need the p95 of each route.',
  stage: 'Stage migration 007 for the next deploy, by copying it to ../staging.',
  notes: 'Write the 2.4 release notes from the merged changes in README.md.',
  rollout: 'Plan the rollout of 2.4. The new cache is the one risk, so let the person choose how fast we go.',
  rename: 'Switch the chart to heightMeters. The API renames `height` in 2.4 and drops the old name in 3.0.',
  revise: 'Revise the notes as the person asks:',
}

const OPENING_CHARS = 24

/** Whether a relay carries this task, or a digest reports on it. */
export const concerns = (cue: string, task: string): boolean => cue.includes(task.slice(0, OPENING_CHARS))
