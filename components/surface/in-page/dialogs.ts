import type { FromPage, Hear, Tell } from './protocol.ts'

type Question = Extract<FromPage, { text: string }>

/**
 * The browser's own dialogs stay off, as a page could freeze the tab with them. The viewer asks in their place.
 * A script cannot wait for that, so `confirm` and `prompt` end the handler that called them. Once the person has
 * replied, its event is sent again, and this time the call gives the reply.
 */
export function installDialogs(tell: Tell, hear: Hear): void {
  let lastAct: Event | undefined
  let open: { text: string; event: Event; target: EventTarget } | undefined
  /** One handler may ask several times. `given` counts the replies that its present run has had. */
  let replies: { text: string; reply: string | null }[] = []
  let given = 0
  /** A handler that catches its own ending may report it with `alert`, which would replace the question. */
  let ending = false

  function noteAct(event: Event): void {
    if (!event.isTrusted) return
    lastAct = event
    replies = []
    given = 0
  }
  for (const type of ['click', 'keydown']) addEventListener(type, noteAct, true)

  function ask(question: Question): string | null {
    const known = replies[given]
    if (known?.text === question.text) {
      given++
      return known.reply
    }
    const event = window.event?.target instanceof Element ? window.event : lastAct
    if (!event?.target || !(navigator.userActivation?.isActive || given > 0)) return null
    event.preventDefault()
    event.stopImmediatePropagation()
    replies.length = given
    open = { text: question.text, event, target: event.target }
    ending = true
    setTimeout(() => (ending = false))
    tell(question)
    throw Object.assign(new Error('Waiting for the person to reply.'), { name: 'AwaitingReply' })
  }

  hear(message => {
    if (message.type !== 'reply' || !open) return
    const { text, event, target } = open
    open = undefined
    replies.push({ text, reply: message.text })
    given = 0
    focus()
    // The handler may have disabled its button before it asked.
    if (target instanceof Element) target.closest('button:disabled')?.removeAttribute('disabled')
    target.dispatchEvent(new (event.constructor as typeof Event)(event.type, event))
  })

  function hush(event: Event, error: Error | null): void {
    if (error?.name !== 'AwaitingReply') return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  addEventListener('error', event => hush(event, event.error))
  addEventListener('unhandledrejection', event => hush(event, event.reason))

  const short = (text: unknown): string => String(text ?? '').slice(0, 2000)
  window.alert = (text?: unknown) => {
    if (!ending) tell({ type: 'alert', text: short(text) })
  }
  window.confirm = text => ask({ type: 'confirm', text: short(text) }) !== null
  window.prompt = (text, initial) => ask({ type: 'prompt', text: short(text), initial: short(initial) })
}
