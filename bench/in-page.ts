// What the paint measure runs inside the browser. Each function travels there alone, so none may use an import.
import type { HiveEvent } from '../lib/contract/events.ts'

type Watch = { text: string; within: string; deadlineMs: number }

/** Gives the time just after the first frame that holds the text, in an element that matches `within`. */
export function watchForPaint({ text, within, deadlineMs }: Watch): { at: Promise<number> } {
  const shows = (node: Node): boolean =>
    Boolean(node.textContent?.includes(text) && node.parentElement?.closest(within))
  const at = new Promise<number>((resolve, reject) => {
    const observer = new MutationObserver(records => {
      const written = records.flatMap(({ type, target, addedNodes }) =>
        type === 'childList' ? [...addedNodes] : target,
      )
      if (!written.some(shows)) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    setTimeout(() => reject(new Error(`${location.pathname} never showed "${text}"`)), deadlineMs)
  })
  return { at }
}

/** The browser reports only tasks of 50 ms or more. */
export function watchTasks(): number[] {
  const durations: number[] = []
  new PerformanceObserver(list => durations.push(...list.getEntries().map(entry => entry.duration))).observe({
    type: 'longtask',
  })
  return durations
}

/** The least that a live page can do: it writes a line for each event, and keeps a screenful of them. */
export function writeEvents(url: string): void {
  const lines = document.body.appendChild(document.createElement('main'))
  new EventSource(url).onmessage = ({ data }: MessageEvent<string>) => {
    const event: HiveEvent = JSON.parse(data)
    const line = document.createElement('div')
    line.textContent =
      event.type === 'relay' ? event.relay.text : event.type === 'session' ? event.session.title : event.type
    lines.prepend(line)
    lines.children[50]?.remove()
  }
}
