import type { PageAnswer } from '../../../lib/contract/inbox.ts'
import type { Hear, PageState, Tell } from './protocol.ts'

/** A `data` or `summary` past its limit still goes to the viewer, which keeps it for the person, up to `keptChars`. */
type Limits = { dataBytes: number; keptChars: number }

/** The page API: `dshSurface` and its other names. */
export function installApi(tell: Tell, hear: Hear, initial: PageState, limits: Limits): void {
  const pending = new Map<number, { resolve(answer: PageAnswer): void; reject(error: Error): void }>()
  let answer = initial.answer ?? undefined
  let announced = false
  let lastId = 0

  const announce = (detail: object): boolean => dispatchEvent(new CustomEvent('dsh-surface:result', { detail }))

  function accept(accepted: PageAnswer): void {
    answer = accepted
    if (announced || document.readyState !== 'complete') return
    announced = true
    announce({ ok: true, answer })
  }

  function send(id: number, data: unknown, summary: unknown): void {
    const unsendable = (error: string): void => tell({ type: 'unsendable', id, error })
    let json: string | undefined
    try {
      json = JSON.stringify(data ?? null)
    } catch {
      // A cycle or a BigInt: refused below like any other value that JSON cannot hold.
    }
    if (json === undefined) unsendable('`data` is not JSON. Send only objects, arrays, text, numbers and booleans.')
    else if (json.length > limits.keptChars)
      unsendable(`\`data\` is over the limit of ${limits.dataBytes} bytes (16 KB).`)
    else {
      const line = typeof summary === 'string' ? summary.trim().slice(0, limits.keptChars) : null
      tell({ type: 'submit', id, data: JSON.parse(json), summary: line })
    }
  }

  const api = {
    submit(data: unknown, summary: unknown): Promise<PageAnswer> {
      const id = ++lastId
      const outcome = new Promise<PageAnswer>((resolve, reject) => pending.set(id, { resolve, reject }))
      // The viewer shows a refusal, so a page need not catch it.
      outcome.catch(() => {})
      send(id, data, summary)
      return outcome
    },
    get answered(): boolean {
      return answer !== undefined
    },
    get answer(): PageAnswer | undefined {
      return answer
    },
  }
  Object.assign(window, { dshSurface: api, dshRender: api, openchamber: api })

  hear(message => {
    if (message.type === 'state' && message.state.answer) accept(message.state.answer)
    if (message.type !== 'accepted' && message.type !== 'refused') return
    const waiter = pending.get(message.id)
    pending.delete(message.id)
    if (message.type === 'accepted') {
      accept(message.answer)
      waiter?.resolve(message.answer)
    } else {
      announce({ ok: false, error: message.error })
      waiter?.reject(Object.assign(new Error(message.error), { name: 'AnswerRefused' }))
    }
  })
  addEventListener('load', () => setTimeout(() => answer && accept(answer)))
  tell({ type: 'hello' })
}
