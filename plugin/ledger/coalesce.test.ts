import { expect, test, vi } from 'vitest'
import { coalesce } from './coalesce.ts'

test('calls during a run share the next one, which a failure does not stop', async () => {
  const first = Promise.withResolvers()
  const work = vi.fn().mockReturnValueOnce(first.promise).mockResolvedValue('second')
  const run = coalesce(work)
  const failing = expect(run()).rejects.toThrow('first')
  await vi.waitFor(() => expect(work).toHaveBeenCalled())
  const later = Promise.all([run(), run(), run()])
  first.reject(new Error('first'))
  await failing
  expect(await later).toEqual(['second', 'second', 'second'])
  expect(work).toHaveBeenCalledTimes(2)
})
