// The demo's main story: a night's plan on a small library. Git, the tests and the merge queue are real.

import type { HiveClient } from '../../lib/api/index.ts'
import { submitPlan } from '../../lib/plans/faults.ts'
import { readPlanFile } from '../../lib/plans/file.ts'
import { type AgentEntry, scriptedAgent } from '../agent/index.ts'
import { call } from '../model/index.ts'
import { isRejection, wordsOf } from './mail.ts'
import { NIGHT_WORKERS, NIGHT_WORKSPACE, originalOf } from './night-workers.ts'
import { makeRepository } from './repository.ts'
import type { Scene } from './scene.ts'

/** The name by which nightly.yaml asks for the scripted program. */
export const AGENT = 'scripted'

export const storyAgents = (modelUrl: string): Record<string, AgentEntry> => ({
  [AGENT]: scriptedAgent(modelUrl, AGENT),
})

const FILE = readPlanFile(originalOf('nightly.yaml'))
const PLAN = FILE.plan as { name: string; tasks: { id: string; text: string }[] }

export const NIGHT = PLAN.name

function review(request: string): Scene {
  const answer = (verdict: string, text: string): Scene => [call('reply', { verdict, text })]
  if (!request.includes('The worker changed no file.')) return answer('approve', 'The diff does what the task asks.')
  return request.includes('nothing to remove')
    ? answer('approve', 'Agreed: nothing is unused, so no change is right.')
    : answer('reject', 'The claim says that functions were removed, but no file has changed.')
}

export function nightScene(cue: string): Scene | undefined {
  const words = wordsOf(cue)
  if (words.startsWith('Review: ')) return review(words)
  // Mail about an attempt names its task in its first line.
  const [heading = ''] = cue.split('\n')
  const task = PLAN.tasks.find(({ text }) => words === text || heading.includes(text))
  const attempts = task && NIGHT_WORKERS[task.id]
  return (isRejection(cue) && attempts?.again) || attempts?.first
}

export async function startNight(api: HiveClient, workspaces: string): Promise<void> {
  const folder = await makeRepository(workspaces, NIGHT_WORKSPACE, 'Read and print tide tables')
  await submitPlan(FILE, { folder }, api.runPlan)
}
