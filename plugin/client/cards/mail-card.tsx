import { ListChecks, Mail } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { clip } from '../../../lib/contract/text.ts'
import { LIMITS, USER } from '../../../lib/contract/vocabulary.ts'
import type { LogEvent } from '../dsh.ts'
import { useRelay, useWords } from '../hooks.ts'
import type { Jump } from '../jump.ts'
import { Failure, JumpButton, Outcome, Prose, RelayLinks, RelayState } from './parts.tsx'

type IncomingMail = { kind: 'relay' | 'digest'; relayIds: string[] }

/** What a message of ours stores for its card. Null for every other event, and for other plugins' messages. */
export function readMail({ type, surfaceOp, data }: LogEvent): IncomingMail | null {
  if (type !== 'user/message' || surfaceOp !== 'append') return null
  const { kind, relayIds } = (data.source as { hive?: Record<string, unknown> } | undefined)?.hive ?? {}
  const hasCard = (kind === 'relay' || kind === 'digest') && Array.isArray(relayIds) && relayIds.length > 0
  return hasCard ? { kind, relayIds } : null
}

/** Without the ledger's row there is no card, and DSH's own folded row still holds the text. */
function RelayCard({ id, jump }: { id: string; jump: Jump }): ReactElement | null {
  const words = useWords()
  const relay = useRelay(id).value
  if (!relay) return null
  const heading = words.received[relay.kind === 'request' ? 'task' : relay.kind]
  const sender = relay.from === USER ? (relay.sender ?? words.you) : relay.fromTitle
  return (
    <section className="hive-card" data-incoming aria-label={`${heading} ${sender}`}>
      <header>
        <Mail size={14} aria-hidden />
        <span>{heading}</span>
        <strong>{sender}</strong>
        <RelayState relay={relay} />
      </header>
      <Prose text={relay.text} />
      <Failure error={relay.error} />
      <footer>
        {relay.from !== USER && <JumpButton label={words.jumpToSender} sessionId={relay.from} jump={jump} />}
        <RelayLinks relay={relay} />
      </footer>
    </section>
  )
}

function DigestEntry({ id, jump }: { id: string; jump: Jump }): ReactElement {
  const words = useWords()
  const { value: relay, asked } = useRelay(id)
  if (!relay) return <li className="hive-quiet">{asked ? words.unavailable : words.loading}</li>
  return (
    <li>
      <header>
        <strong>{relay.toTitle}</strong>
        <span className="hive-label">{clip(relay.text, LIMITS.briefChars)}</span>
        <RelayState relay={relay} />
      </header>
      <Outcome relay={relay} />
      <footer>
        <JumpButton label={words.jumpToSender} sessionId={relay.to} jump={jump} />
        <RelayLinks relay={relay} />
      </footer>
    </li>
  )
}

const FIRST_ENTRIES = 5
const FURTHER_ENTRIES = 25

function DigestCard({ relayIds, jump }: { relayIds: string[]; jump: Jump }): ReactElement {
  const words = useWords()
  const [shown, setShown] = useState(FIRST_ENTRIES)
  const heading = words.digest(relayIds.length)
  return (
    <section className="hive-card" data-incoming aria-label={heading}>
      <header>
        <ListChecks size={14} aria-hidden />
        <span>{heading}</span>
      </header>
      <ul>
        {relayIds.slice(0, shown).map(id => (
          <DigestEntry key={id} id={id} jump={jump} />
        ))}
      </ul>
      {relayIds.length > shown && (
        <button type="button" className="hive-more" onClick={() => setShown(shown + FURTHER_ENTRIES)}>
          {words.showFurther(relayIds.length - shown)}
        </button>
      )}
    </section>
  )
}

export function MailCard({ mail, jump }: { mail: IncomingMail; jump: Jump }): ReactElement {
  if (mail.kind === 'digest') return <DigestCard relayIds={mail.relayIds} jump={jump} />
  return <RelayCard id={String(mail.relayIds[0])} jump={jump} />
}
