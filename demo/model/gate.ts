import { type Reply, type ReplySpec, toSpec } from './reply.ts'

/** Holds model responses until it is opened. One gate can hold many. */
export interface Gate {
  /** Resolves when the first response is being held. */
  reached: Promise<void>
  /** Holds the reply after its first byte: the usual way to keep a turn running. */
  hold(reply: Reply): ReplySpec
  /** Holds the reply before any byte. A cancel at this point leaves no `turn/end` in the host's log. */
  holdHeaders(reply: Reply): () => Promise<Reply>
  open(): void
}

export function gate(): Gate {
  const reached = Promise.withResolvers<void>()
  const opened = Promise.withResolvers<void>()
  const pause = (): Promise<void> => {
    reached.resolve()
    return opened.promise
  }
  return {
    reached: reached.promise,
    hold: reply => ({ ...toSpec(reply), pause }),
    holdHeaders: reply => () => pause().then(() => reply),
    open: opened.resolve,
  }
}
