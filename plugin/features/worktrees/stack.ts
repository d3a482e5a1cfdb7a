// The undecided tasks that a task was built on, in the order in which their changes apply.

import type { Ledger } from '../../ledger/ledger.ts'
import type { Context } from './context.ts'
import type { Step } from './git/change.ts'
import { type BuiltOn, type CommitRow, commitsOf, worktreesOf } from './tables.ts'

export type Layer = { row: CommitRow; resolved: string[] }

export type Stack = {
  layers: Layer[]
  /** Those that were discarded or, unless `takes` has them, are being reworked. */
  leftOut: Layer[]
}

/** A task that was reworked counts as its latest revision. `self` is the task that stands on the stack. */
export function stackOf(ledger: Ledger, roots: BuiltOn[], self: string, takes: CommitRow['state'][] = ['open']): Stack {
  const commits = commitsOf(ledger)
  const seen = new Set([self])
  const rows: CommitRow[] = []
  const resolved = new Map<string, string[]>()

  function visit(edges: BuiltOn[], bringsResolutions: boolean): void {
    for (const edge of edges) {
      const named = commits.get(edge.relayId)
      if (bringsResolutions)
        resolved.set(edge.relayId, [...(resolved.get(edge.relayId) ?? []), ...(edge.resolved ?? [])])
      const row = named && commits.latestRevisionOf(named)
      if (!row || seen.has(row.relayId) || row.state === 'merged' || row.state === 'landed') continue
      seen.add(row.relayId)
      visit(row.start?.builtOn ?? [], takes.includes(row.state))
      if (row.summary) rows.push(row)
    }
  }

  visit(roots, true)
  const all = rows.map(row => ({ row, resolved: resolved.get(row.relayId) ?? [] }))
  return {
    layers: all.filter(({ row }) => takes.includes(row.state)),
    leftOut: all.filter(({ row }) => !takes.includes(row.state)),
  }
}

/** A task that was sent back is known by the words with which it was first given. */
export function subjectOf(ledger: Ledger, row: CommitRow): string {
  const { label, retryOf } = ledger.relays.need(row.relayId)
  const earlier = row.revises ? commitsOf(ledger).get(row.revises) : undefined
  return earlier && (!retryOf || earlier.revises) ? subjectOf(ledger, earlier) : label
}

export const trailerOf = ({ relayId }: CommitRow): string => `Relay: ${relayId}`

export const commitMessageOf = ({ ledger, sessions }: Context, row: CommitRow): string =>
  `${subjectOf(ledger, row)}\n\nSession: ${sessions.titleOf(row.sessionId)}\n${trailerOf(row)}`

/** A task's stored change, ready for `applyChange`. The task must have been committed. */
export const stepOf = (context: Context, row: CommitRow, resolved: string[] = []): Step => ({
  start: row.base as string,
  end: row.head as string,
  message: commitMessageOf(context, row),
  branch: worktreesOf(context.ledger).need(row.folder).branch,
  resolved,
})

export const stepsOf = (context: Context, layers: Layer[]): Step[] =>
  layers.map(({ row, resolved }) => stepOf(context, row, resolved))

/** The changes that a task's folder holds beside the person's commits, whatever was decided on them since. */
export const stepsUnder = (context: Context, builtOn: BuiltOn[]): Step[] =>
  builtOn.flatMap(({ relayId }) => {
    const row = commitsOf(context.ledger).get(relayId)
    return row?.summary ? [stepOf(context, row)] : []
  })

/** What the folder has held since the session's last task. */
export function heldBy(rows: CommitRow[]): BuiltOn[] {
  const last = rows.findLast(({ start }) => start)
  return last?.start ? [...last.start.builtOn, { relayId: last.relayId }] : []
}
