// What `run --wait` tells while a plan runs: each task's steps and rejections, and the last line of a running check.

import { setTimeout as sleep } from 'node:timers/promises'
import type { HiveClient, Relay } from '../lib/api/index.ts'
import type { Plan } from '../lib/contract/plans.ts'
import { isOpenState } from '../lib/contract/vocabulary.ts'
import { stageWords } from '../lib/view/stage-words.ts'
import { type Stage, stageOf } from '../lib/view/stages.ts'
import { attemptText } from './stages.ts'
import { inertLine } from './terminal/inert.ts'
import { note, progress } from './terminal/output.ts'

const TOLD_STAGES: Stage[] = ['setup', 'checking', 'reviewing', 'landing']

function detailOf({ blocker }: Relay): string {
  if (blocker?.reason === 'setup' || blocker?.reason === 'check') return blocker.command
  if (blocker?.reason === 'reviewer') return blocker.sessionTitle
  return blocker?.reason === 'landing' ? blocker.branch : ''
}

type PlanWatch = {
  onChange(relay: Relay, place: number): void
  onProgress(line: string): void
  onCheck(checkId: string): Promise<void>
}

/** `ids` name the tasks by their place. */
export function watchPlan(api: HiveClient, ids: string[]): PlanWatch {
  const told = new Map<number, { step: string; rejections: number }>()
  const checks = new Map<string, { id: string; offset: number }>()
  let status = ''
  /** Of each change since the last status, whether it has a line of its own. */
  let changes: boolean[] = []

  return {
    onChange(relay, place) {
      const id = ids[place] ?? relay.id
      const before = told.get(place)
      const { rejections = [] } = relay.verificationDetail ?? {}
      const stage = stageOf(relay)
      const details = [detailOf(relay), attemptText(relay)].filter(Boolean).join(', ')
      const step = TOLD_STAGES.includes(stage) ? `${stageWords(stage)} (${details})` : ''
      // The last rejection of a task that has failed is told as its error.
      for (const { attempt, summary } of isOpenState(relay.state) ? rejections.slice(before?.rejections) : []) {
        note(`${id}: attempt ${attempt} goes back to its worker. ${summary}`)
      }
      if (step && step !== before?.step) note(`${id}: ${step}`)
      changes.push(step !== '')
      told.set(place, { step, rejections: rejections.length })
      const checkId = relay.blocker && 'checkId' in relay.blocker ? relay.blocker.checkId : undefined
      if (checkId && !checks.has(checkId)) checks.set(checkId, { id, offset: 0 })
    },

    onProgress(line) {
      status = line
      // A log keeps every line, and the task's own has just said this.
      const repeats = !process.stderr.isTTY && changes.length > 0 && changes.every(Boolean)
      changes = []
      if (!repeats) progress(line)
    },

    async onCheck(checkId) {
      const check = checks.get(checkId)
      // A log would get a line for each piece of output.
      if (!check || !process.stderr.isTTY) return
      const { output, nextOffset, running } = await api.getCheckOutput(checkId, { offset: check.offset })
      check.offset = nextOffset
      const line = inertLine(
        output
          .trimEnd()
          .split(/[\r\n]/)
          .at(-1) ?? '',
      )
      if (!running) progress(status)
      else if (line) progress(`${status.split('. ')[0]} | ${check.id}: ${line}`)
    },
  }
}

const RECHECK_POLL_MS = 250

/** The plan, once its tasks' own checks have run on the final tip, or as it is when `signal` aborts. */
export async function planOnceRechecked(api: HiveClient, name: string, signal: AbortSignal): Promise<Plan> {
  for (;;) {
    const plan = await api.getPlan(name)
    if (plan.branch?.busy !== 'recheck' || signal.aborted) return plan
    progress(`Running the tasks' own checks on ${plan.branch.name}`)
    await sleep(RECHECK_POLL_MS)
  }
}
