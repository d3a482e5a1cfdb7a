import { useMutation } from '@tanstack/react-query'
import { Ban, Download, Forward, RotateCw, Square } from 'lucide-react'
import { useTranslations } from 'use-intl'
import { useRetry } from '@/components/relays/use-retry.ts'
import { toast } from '@/components/ui/toast.ts'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import { clip } from '@/lib/contract/text.ts'
import { isPoolTarget, LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useOpenChains, useSessions } from '@/lib/live/hooks.ts'
import { useGraph } from '@/lib/queries/graph.ts'
import { useChainHistory } from '@/lib/queries/history.ts'
import { useFailures } from '@/lib/queries/sessions.ts'
import { download } from '@/lib/view/download.ts'
import { afterVerb, matcher } from '@/lib/view/search.ts'
import { isBusy } from '@/lib/view/status.ts'
import { openTasks, searchTasks, type Task } from '@/lib/view/tasks.ts'
import type { Action } from './command.ts'
import type { OverlayChoice } from './overlay-choice.ts'

const SHOWN_OF_A_KIND = 6
const RECENT_CHAINS = 100
const FORMATS = ['markdown', 'json'] as const

const shortName = (title: string): string => clip(title, LIMITS.labelChars)

const among = (tasks: Task[], name: string): Task[] => searchTasks(tasks, name).slice(0, SHOWN_OF_A_KIND)

/** What acts on work, offered only to a search that begins with its verb. `named` says that more followed. */
export function useWorkCommands(
  search: string,
  onOpen: (overlay: OverlayChoice) => void,
): { actions: Action[]; named: boolean } {
  const t = useTranslations('shell.palette')
  const formatName = useTranslations('relays.chain')
  const onError = useErrorToast()
  const { data: sessions } = useSessions()
  const { data: chains = [] } = useOpenChains()
  const { data: failures = [] } = useFailures()
  const { data: graph } = useGraph()
  const { data: recent } = useChainHistory({ sort: 'newest' }, RECENT_CHAINS)
  const retry = useRetry()
  const stopSession = useMutation({
    mutationFn: ({ id }: { id: string; title: string }) => api.stopSession(id),
    onSuccess: (_, { title }) => toast.success(t('stopped', { title: shortName(title) })),
    onError,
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
        run: () => onOpen({ stopChain: chain }),
      }))
    return [ofSessions, ofChains].flatMap(actions => actions.slice(0, SHOWN_OF_A_KIND))
  }

  const open = (): Task[] => (graph ? openTasks(graph) : [])
  const wordsFor = ({ label, toTitle }: Task): { title: string; name: string } => ({
    title: shortName(label),
    name: shortName(toTitle),
  })

  const retries = (name: string): Action[] =>
    among(
      failures.filter(({ retryTo = '' }) => isPoolTarget(retryTo) || sessions?.has(retryTo)),
      name,
    ).map(task => ({
      id: `retry:${task.id}`,
      label: t('retry', wordsFor(task)),
      icon: RotateCw,
      run: () => retry.submit(task.id),
    }))

  const handOvers = (name: string): Action[] =>
    among([...failures.filter(({ retryTo }) => retryTo), ...open()], name).map(task => ({
      id: `hand:${task.id}`,
      label: t('handOver', wordsFor(task)),
      icon: Forward,
      run: () => onOpen({ handOver: task.id }),
    }))

  const cancels = (name: string): Action[] =>
    among(open(), name).map(task => ({
      id: `cancel:${task.id}`,
      label: t('cancel', wordsFor(task)),
      icon: Ban,
      run: () => onOpen({ cancel: task }),
    }))

  function exportsOf(name: string): Action[] {
    const matches = matcher(name)
    const known = new Map([...chains, ...(recent?.items ?? [])].map(chain => [chain.id, chain]))
    return [...known.values()]
      .flatMap(chain => FORMATS.map(format => ({ chain, format })))
      .filter(({ chain, format }) => matches(chain.label, format, 'chain', t('kind.chain')))
      .slice(0, SHOWN_OF_A_KIND * FORMATS.length)
      .map(({ chain, format }) => ({
        id: `export:${chain.id}:${format}`,
        label: t('export', { title: shortName(chain.label), format: formatName(format) }),
        icon: Download,
        run: () => download(api.exportChainUrl(chain.id, format)),
      }))
  }

  // The English verbs work in either language.
  const offers = [
    [stops, 'stop', t('verbs.stop')],
    [cancels, 'cancel', t('verbs.cancel')],
    [retries, 'retry', t('verbs.retry')],
    [handOvers, 'hand over', 'handover', 'hand', t('verbs.handOver')],
    [exportsOf, 'export', t('verbs.export')],
  ] as const
  for (const [actionsFor, ...verbs] of offers) {
    const name = afterVerb(search, ...verbs)
    if (name !== undefined) return { actions: actionsFor(name), named: name !== '' }
  }
  return { actions: [], named: false }
}
