import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createOnLiveNode } from './placement.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function ask(info) {
  const [requests, discarded] = [[], []]
  const create = () => requests[requests.push(Promise.withResolvers()) - 1].promise
  return { requests, discarded, answer: createOnLiveNode({ info }, create, spare => discarded.push(spare)) }
}

test('a cluster is asked again until a node answers, and what comes later is discarded', async () => {
  const { requests, discarded, answer } = ask({ cluster: 'hive' })
  await vi.advanceTimersByTimeAsync(1000)
  const [onDeadNode, slow, quick] = requests
  quick.resolve('quick')
  slow.resolve('slow')
  onDeadNode.reject(new Error('timeout'))
  expect(await answer).toBe('quick')
  await vi.advanceTimersByTimeAsync(10_000)
  expect([requests.length, discarded]).toEqual([3, ['slow']])
})

test('a refusal ends the asking', async () => {
  const { requests, answer } = ask({ cluster: 'hive' })
  requests[0].reject(new Error('maximum consumers'))
  await expect(answer).rejects.toThrow('maximum consumers')
  await vi.advanceTimersByTimeAsync(10_000)
  expect(requests).toHaveLength(1)
})

test('a broker of one node is asked once, however slow its link', async () => {
  const { requests } = ask({})
  await vi.advanceTimersByTimeAsync(10_000)
  expect(requests).toHaveLength(1)
})
