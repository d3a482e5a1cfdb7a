import { expect, test } from 'vitest'
import { Driver } from '../testing/driver.ts'

const NOTICE = { expectReply: false }

test.each([false, true])('a cut turn continues before a steer that it never read (queues kept: %s)', keepQueues => {
  const hive = new Driver()
  const worker = hive.session('worker')
  hive.launch('worker', 'Take note', NOTICE)
  worker.next()
  const steered = hive.launch('worker', 'New task', { mode: 'steer' })
  worker.dispatch()
  hive.restart({ keepQueues })

  expect(worker.next()).toContain('Continue your work')
  expect(worker.queue).toEqual([])
  worker.say('Noted.')
  expect(worker.next()).toContain('New task')
  worker.say('Done.')
  expect(hive.relay(steered).state).toBe('replied')
  expect(worker.next()).toBeUndefined()
})

test('of two cut turns the later continues first, so that the session hears what it had just sent', () => {
  const hive = new Driver()
  const worker = hive.session('worker')
  hive.launch('worker', 'Take note', NOTICE)
  worker.next()
  hive.restart()
  worker.personTypes().send('helper', 'A part')
  hive.restart()

  expect(worker.next()).toMatch(/Do not send them again:\n.*"A part"/)
  worker.say('Waiting.')
  expect(worker.next()).toMatch(/Continue your work.*start over\.$/)
})
