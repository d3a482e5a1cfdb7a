import { parseDiff } from 'react-diff-view'
import { expect, it } from 'vitest'
import { highlight } from './highlight.ts'

const markedIn = body => {
  const [{ hunks }] = parseDiff(`diff --git a/a.ts b/a.ts\n--- a/a.ts\n+++ b/a.ts\n@@ -1,3 +1,3 @@\n${body}`)
  const textOf = node => node.value ?? node.children.map(textOf).join('')
  const marked = node => (node.type === 'edit' ? [textOf(node)] : (node.children ?? []).flatMap(marked))
  return highlight(hunks, 'a.ts').new.flat().flatMap(marked)
}

it('marks changed words only where each added line replaces one', () => {
  expect(markedIn('-let a = 1\n-let b = 2\n+let a = 7\n+let b = 8\n end\n')).toEqual(['7', '8'])
  expect(markedIn('-let a = 1\n+// New\n+let a = 7\n end\n')).toEqual([])
})
