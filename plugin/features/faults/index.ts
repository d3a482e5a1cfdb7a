// Tells a person of an error inside the hive that no caller was there to hear.

import { createHash } from 'node:crypto'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import { clip } from '../../../lib/contract/text.ts'
import { HIVE } from '../../../lib/contract/vocabulary.ts'
import type { Engine } from '../../core/engine.ts'
import { isStorageFault } from '../../core/public.ts'
import { CAUSE_CHARS } from '../../core/wording.ts'
import type { ItemKinds } from '../inbox/kinds.ts'

/** An error that names another task each time must not flood the inbox. The log has the rest. */
const MAX_OPEN = 10

export function reportFaults({ engine, itemKinds }: { engine: Engine; itemKinds: ItemKinds }): void {
  const { ledger, lanes, clock, report } = engine

  function raise(cause: string): void {
    const key = `fault:${createHash('sha256').update(cause).digest('hex').slice(0, 16)}`
    if (ledger.inbox.openByKey(key) || ledger.inbox.openOfKind('fault').length >= MAX_OPEN) return
    const title = 'An error in Session Hive'
    ledger.inbox.raise({
      kind: 'fault',
      key,
      sessionId: HIVE,
      title,
      excerpt: cause,
      detail: {},
      createdAt: clock.now(),
    })
  }

  engine.news.on('fault', fault =>
    lanes.add('faults', () => {
      try {
        raise(clip(messageOf(fault), CAUSE_CHARS))
      } catch (second) {
        if (isStorageFault(second)) throw second
        // Thrown on, it would come back here as another fault, for ever.
        report(second)
      }
    }),
  )

  itemKinds.register('fault', {
    describe: ({ excerpt }) => [{ heading: 'Cause', text: excerpt }],
    answer() {
      throw new HiveError('INVALID_ARGUMENT', 'This item only tells of an error, and takes no answer. Dismiss it.')
    },
    dismiss: row => ledger.inbox.close(row, 'dismissed', clock.now()),
  })
}
