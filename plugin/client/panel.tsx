// The dashboard as a panel of DSH's own page, on hosts that have panels. The desktop app opens no second window, so
// there this is the only way to it.

import { Hexagon } from 'lucide-react'
import { type ReactElement, useLayoutEffect, useRef } from 'react'
import { BASE_PATH } from '../../lib/contract/vocabulary.ts'
import { DSH_WORDS } from '../../lib/messages/dsh.ts'
import { DASHBOARD_TAB } from './cards/parts.tsx'
import { type ClientContext, fillSlot, language, layoutOf } from './dsh.ts'
import { useWords } from './hooks.ts'
import type { Jump } from './jump.ts'

const PANEL = 'session-hive'

/** After DSH's own panels. */
const SIDEBAR_ORDER = 20

/** The link under a plain click. With a modifier key, the person asks for a new tab and gets one. */
function linkOf(click: MouseEvent): HTMLAnchorElement | null {
  if (click.button !== 0 || click.metaKey || click.ctrlKey || click.shiftKey || click.altKey) return null
  return (click.target as Element).closest?.('a') ?? null
}

/** The session that an address of DSH's own page names. */
function sessionAt(address: string | URL): string | null {
  const { origin, pathname, searchParams } = new URL(address, location.href)
  return origin === location.origin && pathname === '/' ? searchParams.get('session') : null
}

/** The dashboard jumps to a session by opening a tab. Inside DSH's page, that page shows the session instead. */
function catchJumps(dashboard: Window, jump: Jump): void {
  dashboard.addEventListener('click', click => {
    const href = linkOf(click)?.href
    const sessionId = href && sessionAt(href)
    if (!sessionId) return
    click.preventDefault()
    jump(sessionId)
  })
  const openTab = dashboard.open.bind(dashboard)
  dashboard.open = (address = '', ...rest) => {
    const sessionId = sessionAt(address)
    if (!sessionId) return openTab(address, ...rest)
    jump(sessionId)
    return null
  }
}

/** DSH unmounts a panel that is not shown, so where the dashboard stands is kept outside it. */
type PanelState = { address: string; frame: HTMLIFrameElement | null }

function Dashboard({ panel, jump }: { panel: PanelState; jump: Jump }): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null)
  useLayoutEffect(() => {
    panel.frame = frame.current
    if (panel.frame) panel.frame.src = panel.address
    return () => {
      const left = panel.frame?.contentDocument?.location
      if (left?.pathname.startsWith(`${BASE_PATH}/`)) panel.address = left.href
      panel.frame = null
    }
  }, [panel])
  const onLoad = (): void => {
    const dashboard = frame.current?.contentDocument?.defaultView
    if (dashboard) catchJumps(dashboard, jump)
  }
  return <iframe ref={frame} className="hive-panel" title={useWords().dashboard} onLoad={onLoad} />
}

export function addDashboardPanel(ctx: ClientContext, jump: Jump): void {
  const panel: PanelState = { address: `${BASE_PATH}/`, frame: null }

  function showLinked(click: MouseEvent): void {
    const link = linkOf(click)
    const layout = layoutOf(ctx)
    if (link?.target !== DASHBOARD_TAB || !layout?.selectPanel) return
    click.preventDefault()
    panel.address = link.href
    if (panel.frame) panel.frame.src = link.href
    layout.selectPanel(PANEL)
  }

  fillSlot(ctx, { name: 'main', key: PANEL }, () => <Dashboard panel={panel} jump={jump} />)
  const label = (): string => DSH_WORDS[language.getSnapshot()].dashboard
  fillSlot(
    ctx,
    { name: 'sidebar.panellist', id: PANEL, order: SIDEBAR_ORDER, label },
    ({ size }: { size?: number }) => <Hexagon size={size ?? 16} strokeWidth={1.75} aria-hidden />,
  )
  // Without panels, our links go on opening a tab.
  ctx.slots.inject('main', () => {
    addEventListener('click', showLinked, true)
    return () => removeEventListener('click', showLinked, true)
  })
}
