import {
  ArrowUpRight,
  Inbox,
  Keyboard,
  Languages,
  Plug,
  Plus,
  Search,
  Settings2,
  ShieldCheck,
  SquarePen,
  SunMoon,
  Workflow,
} from 'lucide-react'
import { useRouter } from 'next/navigation'
import { useMemo } from 'react'
import { useTranslations } from 'use-intl'
import { useItemTitle } from '@/components/inbox/item-words.ts'
import { THEME_CHOICES, useTheme } from '@/components/ui/use-theme.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import type { Session } from '@/lib/contract/sessions.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { useOpenChains, useOpenInbox, useSessions } from '@/lib/live/hooks.ts'
import { useChainHistory } from '@/lib/queries/history.ts'
import { useHostUrl } from '@/lib/queries/hosts.ts'
import { jumpUrl, routes } from '@/lib/view/routes.ts'
import { matcher } from '@/lib/view/search.ts'
import { searchSessions } from '@/lib/view/session-search.ts'
import { isOpenChain } from '@/lib/view/status.ts'
import type { Action, Command } from './command.ts'
import { DESTINATIONS } from './destinations.ts'
import type { OverlayChoice } from './overlay-choice.ts'
import { LANGUAGES, useLocaleChoice } from './use-locale-choice.ts'
import { useWorkCommands } from './use-work-commands.ts'

const SESSIONS_SHOWN = 12
const OTHERS_SHOWN = 6

/** What the palette offers for a search. */
export function useCommands(search: string, onOpen: (overlay: OverlayChoice) => void): Command[] {
  const t = useTranslations('shell')
  const views = useTranslations('relays.history.views')
  const agents = useTranslations('agents')('title')
  const router = useRouter()
  const hostUrlOf = useHostUrl()
  const titleOf = useItemTitle()
  const work = useWorkCommands(search, onOpen)
  const { choose: setTheme } = useTheme()
  const [, setLocale] = useLocaleChoice()
  const { data: sessions } = useSessions()
  const { data: items = [] } = useOpenInbox()
  const { data: openChains = [] } = useOpenChains()
  const searched = useChainHistory(search.trim() ? { q: search.trim() } : { sort: 'newest' }, OTHERS_SHOWN)
  // biome-ignore lint/correctness/useExhaustiveDependencies: rows must not reorder between a look and Enter
  const found = useMemo(() => searchSessions(sessions?.values() ?? [], search), [sessions?.size, search])

  const matches = matcher(search)
  const go = (href: string) => (): void => router.push(href)

  const general: Action[] = [
    ...DESTINATIONS.map(({ name, href, icon, keys }) => ({
      id: name,
      label: t(`nav.${name}`),
      icon,
      keys,
      run: go(href),
    })),
    { id: 'chains', label: views('chains'), icon: Workflow, run: go(routes.chains) },
    { id: 'always allowed', label: views('grants'), icon: ShieldCheck, run: go(routes.grants) },
    { id: 'new session', label: t('palette.newSession'), icon: Plus, run: go(routes.newSession) },
    { id: 'outside agents', label: agents, icon: Plug, run: go(routes.agents) },
    { id: 'settings', label: t('settings.title'), icon: Settings2, run: () => onOpen('settings') },
    { id: 'shortcuts', label: t('shortcuts.title'), icon: Keyboard, keys: '?', run: () => onOpen('shortcuts') },
    ...THEME_CHOICES.map(theme => ({
      id: `theme ${theme}`,
      label: t('palette.theme', { name: t(`settings.themes.${theme}`) }),
      icon: SunMoon,
      run: () => setTheme(theme),
    })),
    ...LANGUAGES.map(({ value, label }) => ({
      id: `language ${value === 'zh' ? 'chinese' : 'english'}`,
      label: t('palette.language', { name: label }),
      icon: Languages,
      run: () => setLocale(value),
    })),
  ]

  function actionsOn(session: Session): Action[] {
    const { id } = session
    const title = clip(session.title, LIMITS.labelChars)
    return [
      {
        id: `jump:${id}`,
        label: t('palette.jump', { title }),
        icon: ArrowUpRight,
        run: () => window.open(jumpUrl(id, hostUrlOf(session.host)), '_blank', 'noopener'),
      },
      { id: `send:${id}`, label: t('palette.sendTo', { title }), icon: SquarePen, run: go(routes.launchTo(id)) },
    ]
  }

  const opened = found
    .slice(0, SESSIONS_SHOWN)
    .map(({ id, ...rest }) => ({ id, session: sessions?.get(id) ?? { id, ...rest }, run: go(routes.session(id)) }))
  const text = search.trim()
  if (!text)
    return [
      ...general.slice(0, DESTINATIONS.length),
      ...opened.slice(0, OTHERS_SHOWN),
      ...general.slice(DESTINATIONS.length),
    ]

  const matching = (actions: Action[]): Action[] =>
    actions.filter(action => matches(action.label, action.alias)).slice(0, OTHERS_SHOWN)
  // "jump lead" names an action and a session, so the session is also sought without the first word.
  const named = found.length > 0 ? found : searchSessions(sessions?.values() ?? [], text.replace(/^\S+/, ''))
  const toChain = ({ id, label }: Chain): Action => ({
    id,
    kind: 'chain',
    label,
    alias: `chain ${t('palette.kind.chain')}`,
    icon: Workflow,
    run: go(routes.chain(id)),
  })
  const chainsFound = (searched.isPlaceholderData ? [] : (searched.data?.items ?? [])).filter(
    chain => !isOpenChain(chain) || !matches(chain.label),
  )
  const history = {
    id: 'search',
    label: t('palette.searchHistory', { text }),
    icon: Search,
    run: go(routes.search(text)),
  }

  return [
    // The ids are English, so those words work in either language.
    ...matching(general.map(action => ({ ...action, alias: action.id }))),
    ...opened,
    ...matching(
      items.map(item => ({
        id: item.id,
        kind: 'item',
        label: titleOf(item),
        alias: item.sessionTitle,
        icon: Inbox,
        run: go(routes.item(item.id)),
      })),
    ),
    ...matching(openChains.map(toChain)),
    ...matching(named.slice(0, OTHERS_SHOWN).flatMap(actionsOn)),
    // A bare verb lists what it could act on, but not where Enter alone would reach it.
    ...(work.named ? [...work.actions, history] : [history, ...work.actions]),
    // The host finds these a moment later, so they come last, where they move no other row.
    ...chainsFound.map(toChain),
  ]
}
