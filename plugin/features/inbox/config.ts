// The item for a config that DSH refused. It belongs to no session.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { RefusedConfig } from '../../../lib/contract/health.ts'
import { HIVE } from '../../../lib/contract/vocabulary.ts'
import type { InboxNeeds } from './needs.ts'

const KEY = 'config'

/** Gives the function that shows the latest refusal, or that there is none. */
export function registerConfig({ ledger, itemKinds }: InboxNeeds): (refused: RefusedConfig | undefined) => void {
  itemKinds.register('config', {
    describe: ({ detail }) => [
      { heading: 'File', text: detail.file },
      { heading: 'Cause', text: detail.cause },
    ],
    answer() {
      throw new HiveError('INVALID_ARGUMENT', 'This item takes no answer. Correct the file and save it, or dismiss it.')
    },
    dismiss: row => ledger.inbox.close(row, 'dismissed', Date.now()),
  })

  return detail =>
    ledger.transaction(() => {
      const open = ledger.inbox.openByKey(KEY)
      if (open) ledger.inbox.close(open, 'lapsed', Date.now())
      const title = 'DSH refused the saved config, and runs on the old one'
      if (detail)
        ledger.inbox.raise({ kind: 'config', key: KEY, sessionId: HIVE, title, detail, createdAt: Date.now() })
    })
}
