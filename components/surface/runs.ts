// A page's state lives in its frame. When its viewer goes away, the frame is parked out of sight and keeps running.

import { PAGE_SANDBOX } from '../../lib/contract/page-frame.ts'
import { type Conversation, converse, type Party } from './conversation.ts'
import { FIRST_FIT, type Fit } from './height.ts'

export type Run = { frame: HTMLIFrameElement; conversation: Conversation; party(): Party; fit: Fit }

/** Unlike `append`, it does not reload a frame. Safari lacks it, and there a page starts again from its kept fields. */
type Mover = HTMLElement & { moveBefore?(node: Node, before: null): void }

const MOST_PARKED = 12

/** The one parked longest ago comes first. */
const parked = new Map<string, Run>()
let lot: Mover | undefined

function end({ frame, conversation }: Run): void {
  conversation.end()
  frame.remove()
}

function unpark(id: string): Run | undefined {
  const run = parked.get(id)
  parked.delete(id)
  return run
}

/** Puts the page into `place`: the run that was parked under `id`, or a new one. */
export function showRun(id: string, place: Mover, party: () => Party): Run {
  const kept = unpark(id)
  if (kept?.conversation.isWorthKeeping()) {
    place.moveBefore?.(kept.frame, null)
    return Object.assign(kept, { party })
  }
  if (kept) end(kept)
  const frame = document.createElement('iframe')
  frame.className = 'hive-page-frame'
  frame.setAttribute('sandbox', PAGE_SANDBOX)
  const run: Run = { frame, party, fit: FIRST_FIT, conversation: converse(frame, () => run.party()) }
  place.append(frame)
  return run
}

/** Call it while the frame is still in the document. */
export function leaveRun(id: string, run: Run): void {
  lot ??= Object.assign(document.body.appendChild(document.createElement('div')), { hidden: true, inert: true })
  if (!lot.moveBefore || !run.frame.isConnected || !run.conversation.isWorthKeeping()) {
    end(run)
    return
  }
  run.frame.blur()
  lot.moveBefore(run.frame, null)
  const [oldest = id] = parked.keys()
  const displaced = unpark(parked.has(id) || parked.size < MOST_PARKED ? id : oldest)
  if (displaced) end(displaced)
  parked.set(id, run)
}
