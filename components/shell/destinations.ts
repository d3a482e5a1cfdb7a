import { History, Inbox, Layers, LayoutGrid, ListTree, SquarePen, Sunrise, Waypoints } from 'lucide-react'
import { routes } from '@/lib/view/routes.ts'

/** `owns` lists the detail pages for which a destination stays lit. */
export const DESTINATIONS = [
  { name: 'overview', href: routes.overview, icon: LayoutGrid, keys: 'g o', owns: ['/session/', routes.agents] },
  { name: 'inbox', href: routes.inbox, icon: Inbox, keys: 'g i', owns: [] },
  { name: 'launcher', href: routes.launcher, icon: SquarePen, keys: 'n', owns: [] },
  { name: 'plans', href: routes.plans, icon: ListTree, keys: 'g l', owns: [] },
  { name: 'pools', href: routes.pools, icon: Layers, keys: 'g p', owns: [] },
  { name: 'graph', href: routes.graph, icon: Waypoints, keys: 'g g', owns: [] },
  { name: 'history', href: routes.history, icon: History, keys: 'g h', owns: ['/chain/'] },
  { name: 'report', href: routes.report, icon: Sunrise, keys: 'g r', owns: [] },
] as const

export type Destination = (typeof DESTINATIONS)[number]
