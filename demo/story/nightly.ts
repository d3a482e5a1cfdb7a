// A plan checks six tide gauges on a pool of three, and sums them up.

import { cp, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { HiveClient } from '../../lib/api/index.ts'
import { submitPlan } from '../../lib/plans/faults.ts'
import { readPlanFile } from '../../lib/plans/file.ts'
import { slowly } from '../model/index.ts'
import { outcomesOf, wordsOf } from './mail.ts'
import { type Moment, read, type Scene } from './scene.ts'

const WORKSPACE = 'tidepool-data'
const TOLERANCE_CM = 10
const VISIT = 'It needs a visit.'

/** Long enough that a person who opens the dashboard finds the plan still running. */
const CHECK_MS = 9000

function verdictOn(station: string, { result }: Moment): string {
  const row = result?.text.split('\n').find(line => line.includes(`${station},`))
  if (!row) return `gauges.csv has no row for ${station}.`
  const [forecast = 0, measured = 0] = row.split(',').slice(1).map(Number)
  const gap = Math.abs(measured - forecast)
  return `${station} is ${gap} cm off its forecast. ${gap > TOLERANCE_CM ? VISIT : 'That is within tolerance.'}`
}

function summaryOf(cue: string): string {
  const verdicts = outcomesOf(cue).map(({ text }) => text)
  const sound = verdicts.filter(text => !text.endsWith(VISIT)).length
  const visits = verdicts.filter(text => text.endsWith(VISIT))
  return [`${sound} of ${verdicts.length} gauges need no visit.`, ...visits].join(' ')
}

export function nightlyScene(cue: string): Scene | undefined {
  const task = wordsOf(cue)
  const station = /^Check the gauge at (.+) against/.exec(task)?.[1]
  if (station)
    return [read('gauges.csv'), moment => slowly(verdictOn(station, moment), CHECK_MS * (1 + Math.random() / 2))]
  return task.startsWith('Sum up the gauge checks') ? [summaryOf(cue)] : undefined
}

export async function startNightly(api: HiveClient, workspaces: string): Promise<void> {
  const folder = join(workspaces, WORKSPACE)
  await cp(join(import.meta.dirname, '../workspaces', WORKSPACE), folder, { recursive: true })
  const file = readPlanFile(await readFile(join(folder, 'nightly.yaml'), 'utf8'))
  await submitPlan(file, { folder, as: 'nightly.yaml' }, api.runPlan)
}
