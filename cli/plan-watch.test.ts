import { expect, onTestFinished, test, vi } from 'vitest'
import type { HiveClient, Relay } from '../lib/api/index.ts'
import { watchPlan } from './plan-watch.ts'

const relayWith = (blocker: object | null) => ({ id: 'r-1', state: 'working', blocker }) as Relay

test("a log gets no status that repeats a task's own line", () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  onTestFinished(() => write.mockRestore())
  const { onChange, onProgress } = watchPlan({} as HiveClient, ['api', 'docs'])
  const checking = relayWith({ reason: 'check', command: 'npm test' })

  onChange(relayWith(null), 0)
  onProgress('1 working')
  onChange(checking, 0)
  onProgress('1 checking')
  onChange(relayWith({ reason: 'person' }), 1)
  onChange(checking, 0)
  onProgress('docs needs you')

  expect(write.mock.calls.flat()).toEqual(['1 working\n', 'api: checking (npm test)\n', 'docs needs you\n'])
})
