import type { FromPage, Hear, Tell } from './protocol.ts'

type Question = Extract<FromPage, { text: string }>

/** An event that a handler asked in, and what its field held at that time. */
type Act = { event: Event; target: EventTarget; checked?: boolean }

/**
 * The browser's own dialogs stay off, as a page could freeze the tab with them. The viewer asks in their place.
 * A script cannot wait for that, so the event is sent again once the person has replied, and this time the call gives
 * the reply. The first run is ended where it asks. A handler that would then never run again, as it has set a busy
 * flag, is told Cancel instead, so that it tidies up. Meanwhile the page takes no input, and the viewer no answer.
 */
export function installDialogs(tell: Tell, hear: Hear): void {
  let lastAct: Event | undefined
  let open: { question: Question; act: Act } | undefined
  /** One handler may ask several times. `given` counts the replies that its present run has had. */
  let replies: { text: string; reply: string | null }[] = []
  let given = 0
  let probe: { reached: boolean } | undefined
  /** Whether the handler that asked runs again after it has been ended halfway. */
  let restarts = true

  function noteAct(event: Event): void {
    if (!event.isTrusted) return
    const isAct = event.type === 'click' || event.type === 'keydown'
    if (open) {
      // The default action of the very act that asked, such as the click that follows Enter, ends up here too.
      event.preventDefault()
      event.stopImmediatePropagation()
      if (isAct) tell(open.question)
    } else if (isAct) {
      lastAct = event
      replies = []
      given = 0
    }
  }
  for (const type of ['pointerdown', 'mousedown', 'click', 'keydown', 'beforeinput'])
    addEventListener(type, noteAct, true)

  function repeat({ event, target, checked }: Act, { cancelled = false } = {}): void {
    // The handler may have disabled its button before it asked.
    if (target instanceof Element) target.closest('button:disabled, input:disabled')?.removeAttribute('disabled')
    // A click ticks a box by itself.
    if (checked !== undefined) Object.assign(target, { checked: event.type === 'click' ? !checked : checked })
    const again = new (event.constructor as typeof Event)(event.type, event)
    if (cancelled) again.preventDefault()
    target.dispatchEvent(again)
  }

  /** Sends the event to the handler while it is still asking, and sees whether it gets as far again. */
  function reachesQuestionAgain(act: Act): boolean {
    const { currentTarget, type } = act.event
    // The handler has awaited something, so a second run would get there too late to tell.
    if (!currentTarget) return true
    const result = { reached: false }
    const confine = (event: Event): void => event.stopPropagation()
    probe = result
    currentTarget.addEventListener(type, confine)
    repeat(act, { cancelled: true })
    currentTarget.removeEventListener(type, confine)
    probe = undefined
    if (act.checked !== undefined) Object.assign(act.target, { checked: act.checked })
    return result.reached
  }

  function endHandler(event: Event | undefined): never {
    event?.stopImmediatePropagation()
    throw Object.assign(new Error('Waiting for the person to reply.'), { name: 'AwaitingReply' })
  }

  function ask(question: Question): string | null {
    if (probe) probe.reached = true
    if (probe || (open && restarts)) endHandler(window.event)
    if (open) return null
    const known = replies[given]
    if (known?.text === question.text) {
      given++
      return known.reply
    }
    const event = window.event?.target instanceof Element ? window.event : lastAct
    if (!event?.target || !(navigator.userActivation?.isActive || given > 0)) return null
    const { target } = event
    const isBox = target instanceof HTMLInputElement && target.matches('[type=checkbox], [type=radio]')
    const act = { event, target, checked: isBox ? target.checked : undefined }
    event.preventDefault()
    replies.length = given
    open = { question, act }
    tell(question)
    if (given === 0) restarts = reachesQuestionAgain(act)
    return restarts ? endHandler(event) : null
  }

  hear(message => {
    if (message.type !== 'reply' || !open) return
    const { question, act } = open
    open = undefined
    replies.push({ text: question.text, reply: message.text })
    given = 0
    focus()
    repeat(act)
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
    // A handler that catches its own ending, or was told Cancel, may report that.
    if (!open) tell({ type: 'alert', text: short(text) })
  }
  window.confirm = text => ask({ type: 'confirm', text: short(text) }) !== null
  window.prompt = (text, initial) => ask({ type: 'prompt', text: short(text), initial: short(initial) })
}
