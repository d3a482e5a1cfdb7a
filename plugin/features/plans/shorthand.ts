// A task may leave out its `id` and its `to`, or be a plain string. This writes such tasks out in full.

import { createHash } from 'node:crypto'
import type { Fault } from '../../../lib/contract/errors.ts'
import { POOL_PREFIX } from '../../../lib/contract/vocabulary.ts'
import { keyOf } from '../pools/directory.ts'
import { normalize } from '../sessions/names.ts'

const WORD = /[\p{L}\p{M}\p{N}]+/gu
const WHOLE_CHARS = 40
const START_CHARS = 24

/** It depends on this text alone, so no other task can change it. A hash tells apart what the words would not. */
function idOfText(text: string): string {
  const plain = normalize(text).replace(/[.。]$/, '')
  const words = plain.slice(0, 4 * WHOLE_CHARS).match(WORD) ?? []
  if (plain && plain.length <= WHOLE_CHARS && words.join(' ') === plain) return words.join('-')
  const start = [...words.join('-')].slice(0, START_CHARS + 1)
  const kept = start.length > START_CHARS ? start.join('').replace(/-[^-]*$/, '') : start.join('')
  return `${kept || 'task'}-${createHash('sha256').update(plain).digest('hex').slice(0, 6)}`
}

type Fields = Record<string, unknown>

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The pools that could take a task. One that only reviews for another is not among them. */
function workingPools(pools: unknown): string[] {
  const entries = isFields(pools) ? Object.entries(pools) : []
  const reviewers = new Set(
    entries.flatMap(([name, pool]) => {
      const reviewer = isFields(pool) && typeof pool.reviewer === 'string' ? keyOf(pool.reviewer) : ''
      return reviewer === keyOf(name) ? [] : reviewer
    }),
  )
  return entries.flatMap(([name]) => (reviewers.has(keyOf(name)) ? [] : name.trim()))
}

function noTarget(pools: string[]): string {
  if (pools.length === 0) {
    return 'This task has no "to", and the plan has no pool to take it. Add one under "pools", or write the task as { to: <session>, text: … }.'
  }
  return `This task has no "to", and the plan has several pools: ${pools.join(', ')}. Write the task as { to: "${POOL_PREFIX}${pools[0]}", text: … }.`
}

/** Takes a body that is not checked yet, and leaves alone whatever is no task. */
export function writtenOut(body: unknown): { body: unknown; faults: Fault[] } {
  const faults: Fault[] = []
  if (!isFields(body) || !Array.isArray(body.tasks)) return { body, faults }
  const pools = workingPools(body.pools)
  const derived = new Set<string>()

  const tasks = body.tasks.map((given: unknown, place) => {
    const task = typeof given === 'string' ? { text: given } : given
    if (!isFields(task)) return task
    const path = ['tasks', place]
    if (task.to === undefined && pools.length !== 1) faults.push({ path, message: noTarget(pools) })
    const id = task.id ?? idOfText(typeof task.text === 'string' ? task.text : '')
    if (task.id === undefined && typeof task.text === 'string') {
      const message = 'An earlier task has the same text. Remove one, or write this one as { id: …, text: … }.'
      if (derived.has(id as string)) faults.push({ path, message })
      derived.add(id as string)
    }
    return { id, to: POOL_PREFIX + pools[0], ...task }
  })
  return { body: { ...body, tasks }, faults }
}
