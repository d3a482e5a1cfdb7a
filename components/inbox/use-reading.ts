import { useQueryClient } from '@tanstack/react-query'
import { useCallback, useEffect, useRef, useState } from 'react'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { noteChanged } from '@/lib/queries/inbox.ts'
import { nextAfter, type Row, stepFrom } from '@/lib/view/triage.ts'
import type { SetParams } from './use-filters.ts'

/** An item that came into view by itself takes no answer for this long: that key or click was meant for another. */
const UNASKED_MS = 400

/** Long enough to see a mistake and undo it. */
const RECEIPT_MS = 10_000

/** Tailwind's `lg`, from which the list and the reading pane stand side by side. */
const showsBothPanes = (): boolean => matchMedia('(min-width: 64rem)').matches

export type Reading = {
  /** Whether the item in the reading pane may be answered yet. */
  ready: boolean
  /** What a person closed a moment ago. */
  receipt: InboxItem[]
  open(id: string | null): void
  /** With `wrap`, the first row follows the last: a phone does not show the list, or what has arrived above. */
  step(direction: 1 | -1, options?: { wrap: boolean }): void
  /** Takes items that a person has just closed, and moves on if one of them is being read. */
  moveOn(closed: InboxItem[]): void
  /** Takes items that a person has just restored, and shows it if there is only one. */
  goBackTo(restored: InboxItem[]): void
}

/** Which item is in the reading pane. It changes only by a person's act, or where the pane was empty. */
export function useReading(rows: Row[], readingId: string | null, setParams: SetParams): Reading {
  const client = useQueryClient()
  const [unaskedId, setUnaskedId] = useState<string>()
  const [justClosed, setJustClosed] = useState<string[]>([])
  const [receipt, setReceipt] = useState<InboxItem[]>([])
  /** Where an item takes the list's place, it is a step in the browser's history. Leaving it takes that step back. */
  const isStepFromList = useRef(false)

  const open = useCallback(
    (item: string | null) => {
      const wasStep = isStepFromList.current
      isStepFromList.current = item !== null && !showsBothPanes()
      if (wasStep && !item) history.back()
      else void setParams({ item }, { history: isStepFromList.current && !wasStep ? 'push' : 'replace' })
    },
    [setParams],
  )

  useEffect(() => {
    if (!readingId) isStepFromList.current = false
  }, [readingId])

  useEffect(() => {
    const movesOn = readingId !== null && justClosed.includes(readingId)
    if (justClosed.length > 0) setJustClosed([])
    if (!movesOn && (readingId || !showsBothPanes())) return
    const next = movesOn ? nextAfter(rows, readingId, justClosed) : stepFrom(rows, null, 1)
    if (!movesOn && !next) return
    setUnaskedId(next?.id)
    if (next) void setParams({ item: next.id })
    else open(null)
  }, [rows, readingId, justClosed, setParams, open])

  useEffect(() => {
    if (!unaskedId) return
    const timer = setTimeout(() => setUnaskedId(undefined), UNASKED_MS)
    return () => clearTimeout(timer)
  }, [unaskedId])

  useEffect(() => {
    if (receipt.length === 0) return
    const timer = setTimeout(() => setReceipt([]), RECEIPT_MS)
    return () => clearTimeout(timer)
  }, [receipt])

  return {
    ready: readingId !== unaskedId,
    receipt,
    open,
    step(direction, options) {
      const next = stepFrom(rows, readingId, direction) ?? (options?.wrap && stepFrom(rows, null, 1))
      if (!next) return
      void setParams({ item: next.id })
      document.querySelector<HTMLElement>(`[data-item="${CSS.escape(next.id)}"] a`)?.focus({ preventScroll: true })
    },
    goBackTo(restored) {
      noteChanged(client, restored)
      setReceipt([])
      const [first, second] = restored
      if (first) void setParams({ state: null })
      if (first && !second && first.id !== readingId) open(first.id)
    },
    moveOn(closed) {
      noteChanged(client, closed)
      setReceipt(closed)
      setJustClosed(closed.map(item => item.id))
    },
  }
}
