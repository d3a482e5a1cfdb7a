// The launcher's warning that two tasks would write in one checkout.

import { useMutation } from '@tanstack/react-query'
import { GitBranch, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFormatter, useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { clip } from '@/lib/contract/text.ts'
import { api } from '@/lib/live/client.ts'
import { useHealth, useSessions } from '@/lib/live/hooks.ts'
import { useCheckouts } from '@/lib/queries/changes.ts'
import { workspaceName } from '@/lib/view/format.ts'

const NAMED_SESSIONS = 3
/** Leaves room for "(worktree)" in a title of Chinese characters, which DSH cuts at 80 bytes. */
const TITLE_CHARS = 20

type WarningProps = { chosen: string[]; onReplace(id: string, withId: string): void }

export function SharedCheckoutWarning({ chosen, onReplace }: WarningProps): ReactNode {
  const t = useTranslations('review')
  const format = useFormatter()
  const isChosen = ({ id }: Session): boolean => chosen.includes(id)
  const hostName = useHealth().data?.hostName
  const writers = [...(useSessions().data?.values() ?? [])].filter(
    session =>
      session.host === hostName &&
      !session.branch &&
      chosen.length > 0 &&
      (isChosen(session) || session.status === 'running'),
  )
  const checkouts = useCheckouts(writers.length > 1 ? [...new Set(writers.map(({ cwd }) => cwd))] : [])
  const [checkout, sharing = []] =
    [...Map.groupBy(writers, ({ cwd }) => checkouts.get(cwd))].find(
      ([folder, sessions]) => folder && sessions.length > 1 && sessions.some(isChosen),
    ) ?? []

  const separate = useMutation({
    async mutationFn(sessions: Session[]) {
      const made: [string, string][] = []
      try {
        for (const { id, cwd, title, role, preset, model, agentName: agent } of sessions) {
          // Another agent's `model` is the one that it called, which may not be a name that it takes.
          const worker = agent ? { agent } : { preset: preset ?? undefined, model: model ?? undefined }
          const like = { cwd, role: role ?? undefined, ...worker }
          const name = t('worktree.title', { title: clip(title, TITLE_CHARS) })
          made.push([id, (await api.createSession({ ...like, title: name, worktree: true, temporary: true })).id])
        }
      } finally {
        for (const [id, withId] of made) onReplace(id, withId)
      }
    },
  })

  if (!checkout) return <InlineError error={separate.error} />
  const names = sharing.slice(0, NAMED_SESSIONS).map(({ title }) => clip(title, TITLE_CHARS))
  const more = sharing.length - names.length
  const titles = more > 0 ? t('obstacles.more', { files: names.join(', '), count: more }) : format.list(names)
  const offer = (
    <Button
      size="sm"
      icon={GitBranch}
      busy={separate.isPending}
      onClick={() => separate.mutate(sharing.filter(isChosen))}
    >
      {t('worktree.offer')}
    </Button>
  )
  return (
    <>
      <Notice tone="attention" icon={TriangleAlert} action={offer}>
        {t('worktree.shared', { titles, checkout: workspaceName(checkout) })}
        <span className="mt-1 block text-muted text-xs">{t('worktree.offerHint')}</span>
      </Notice>
      <InlineError error={separate.error} />
    </>
  )
}
