import { expect, test, vi } from 'vitest'
import { ENTRY_CHARS, recall, remember, TOTAL_CHARS } from './memory.ts'

test('pages cannot fill the storage that they share with the dashboard, and the oldest gives way', () => {
  const items = new Map([['a draft', 'mine']])
  vi.stubGlobal('localStorage', {
    getItem: key => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: key => items.delete(key),
  })
  const ids = number => `p-${number}`
  const full = 'x'.repeat(ENTRY_CHARS)
  for (let number = 0; number < 30; number++) remember(ids(number), 'storage', full)
  remember(ids(29), 'edits', `${full}x`)

  expect([...items.values()].filter(value => value === full)).toHaveLength(TOTAL_CHARS / ENTRY_CHARS)
  expect(recall(ids(0), 'storage')).toBeNull()
  expect([recall(ids(29), 'edits'), recall(ids(29), 'storage')]).toEqual([null, full])
  expect(items.get('a draft')).toBe('mine')
})
