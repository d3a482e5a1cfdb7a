import { useMutation } from '@tanstack/react-query'
import { RotateCw, Square } from 'lucide-react'
import { useTranslations } from 'use-intl'
import { useRetry } from '@/components/relays/use-retry.ts'
import { useErrorText } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useOpenChains, useSessions } from '@/lib/live/hooks.ts'
import { useFailures } from '@/lib/queries/sessions.ts'
import { afterVerb, matcher } from '@/lib/view/search.ts'
import { isBusy } from '@/lib/view/status.ts'
import type { Action } from './command.ts'

const SHOWN_OF_A_KIND = 6

const shortName = (title: string): string => clip(title, LIMITS.labelChars)

/** What stops or starts work, offered only to a search that begins with its verb. `named` says that more followed. */
export function useWorkCommands(
  search: string,
  askToStop: (chain: Chain) => void,
): { actions: Action[]; named: boolean } {
  const t = useTranslations('shell.palette')
  const errorText = useErrorText()
  const { data: sessions } = useSessions()
  const { data: chains = [] } = useOpenChains()
  const { data: failures = [] } = useFailures()
  const retry = useRetry()
  const stopSession = useMutation({
    mutationFn: ({ id }: { id: string; title: string }) => api.stopSession(id),
    onSuccess: (_, { title }) => toast.success(t('stopped', { title: shortName(title) })),
    onError: error => toast.error(errorText(error)),
  })

  function stops(name: string): Action[] {
    const matches = matcher(name)
    const ofSessions = [...(sessions?.values() ?? [])]
      .filter(session => isBusy(session) && matches(session.title))
      .map(session => ({
        id: `stop:${session.id}`,
        label: t('stopSession', { title: shortName(session.title) }),
        icon: Square,
        run: () => stopSession.mutate(session),
      }))
    const ofChains = chains
      .filter(chain => matches(chain.label, 'chain', t('kind.chain')))
      .map(chain => ({
        id: `stop:${chain.id}`,
        label: t('stopChain', { title: chain.label }),
        icon: Square,
        run: () => askToStop(chain),
      }))
    return [ofSessions, ofChains].flatMap(actions => actions.slice(0, SHOWN_OF_A_KIND))
  }

  function retries(name: string): Action[] {
    const matches = matcher(name)
    return failures
      .filter(relay => matches(relay.text, relay.toTitle))
      .slice(0, SHOWN_OF_A_KIND)
      .map(({ id, label, toTitle }) => ({
        id: `retry:${id}`,
        label: t('retry', { title: label, name: shortName(toTitle) }),
        icon: RotateCw,
        run: () => retry.mutate(id),
      }))
  }

  const toStop = afterVerb(search, 'stop', t('verbs.stop'))
  if (toStop !== undefined) return { actions: stops(toStop), named: toStop !== '' }
  const toRetry = afterVerb(search, 'retry', t('verbs.retry'))
  return { actions: toRetry === undefined ? [] : retries(toRetry), named: Boolean(toRetry) }
}
