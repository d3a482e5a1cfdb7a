import { expect, onTestFinished, test } from 'vitest'
import { HiveError } from '../../lib/contract/errors.ts'
import { systemClock } from './clock.ts'
import { isStorageFault } from './faults.ts'
import { Lanes } from './lane.ts'

function openLanes() {
  const ran = []
  const faults = []
  const lifetime = new AbortController()
  onTestFinished(() => lifetime.abort())
  const clock = { ...systemClock, after: (_ms, ring) => systemClock.after(0, ring) }
  const dispatch = async () => void ran.push('dispatch')
  return {
    ran,
    faults,
    lanes: new Lanes({ dispatch, clock, signal: lifetime.signal, report: fault => faults.push(fault) }),
  }
}

test('dispatch runs once, after every job, and a job that throws stops nothing', async () => {
  const { lanes, ran, faults } = openLanes()
  lanes.requestDispatch('a')
  lanes.add('a', () => Promise.reject(new Error('A bug')))
  lanes.add('a', () => void ran.push('job'))
  lanes.requestDispatch('a')
  await lanes.stopped()
  expect(ran).toEqual(['job', 'dispatch'])
  expect(lanes.size).toBe(0)
  expect(faults).toEqual([new Error('A bug')])
})

test('on a full disk a caller is refused at once, and the job runs again when there is room', async () => {
  const { lanes, ran } = openLanes()
  let full = true
  lanes.add('a', () => {
    if (full) throw new HiveError('LEDGER_UNWRITABLE', 'Full')
    ran.push('job')
  })
  await expect(lanes.caughtUp('a')).rejects.toThrow('Full')
  full = false
  await lanes.stopped()
  expect(ran).toEqual(['job'])
})

test('a full disk is known by its code however deep it is wrapped, and never by its words', () => {
  const wrapped = code => {
    const error = Object.assign(new Error('ENOSPC: No space left on device'), { code })
    return new Error('No session', { cause: new AggregateError([error], 'Both failed') })
  }
  expect(['ENOSPC', 'EACCES', undefined].map(wrapped).map(isStorageFault)).toEqual([true, false, false])
})
