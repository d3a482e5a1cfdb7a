import { expect, onTestFinished, test } from 'vitest'
import { HiveError } from '../../lib/contract/errors.ts'
import { Lane } from './lane.ts'

function openLane() {
  const ran = []
  const faults = []
  const lifetime = new AbortController()
  onTestFinished(() => lifetime.abort())
  return {
    ran,
    faults,
    lane: new Lane(
      () => void ran.push('dispatch'),
      lifetime.signal,
      fault => faults.push(fault),
    ),
  }
}

test('dispatch runs once, after every job, and a job that throws stops nothing', async () => {
  const { lane, ran, faults } = openLane()
  lane.requestDispatch()
  lane.add(() => Promise.reject(new Error('A bug')))
  lane.add(() => void ran.push('job'))
  lane.requestDispatch()
  await lane.stopped()
  expect(ran).toEqual(['job', 'dispatch'])
  expect(faults).toEqual([new Error('A bug')])
})

test('on a full disk a caller is refused at once, and the job runs again when there is room', async () => {
  const { lane, ran } = openLane()
  let full = true
  lane.add(() => {
    if (full) throw new HiveError('LEDGER_UNWRITABLE', 'Full')
    ran.push('job')
  })
  await expect(lane.caughtUp()).rejects.toThrow('Full')
  full = false
  await lane.stopped()
  expect(ran).toEqual(['job'])
})
