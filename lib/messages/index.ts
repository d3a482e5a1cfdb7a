// Each feature keeps its English in `<feature>.ts` and its Chinese in `<feature>.zh.ts`.

import { agents } from './agents.ts'
import { checks } from './checks.ts'
import { errors } from './errors.ts'
import { files } from './files.ts'
import { graph } from './graph.ts'
import { hosts } from './hosts.ts'
import { inbox } from './inbox.ts'
import { launcher } from './launcher.ts'
import { money } from './money.ts'
import { plans } from './plans.ts'
import { pools } from './pools.ts'
import { relays } from './relays.ts'
import { report } from './report.ts'
import { review } from './review.ts'
import { sessions } from './sessions.ts'
import { shell } from './shell.ts'
import { ui } from './ui.ts'

export type Locale = 'en' | 'zh'

export const english = {
  agents,
  checks,
  errors,
  files,
  graph,
  hosts,
  inbox,
  launcher,
  money,
  plans,
  pools,
  relays,
  report,
  review,
  sessions,
  shell,
  ui,
}

/** The same keys as the English, so a missing translation fails the type check. */
export type Translation<Source> = {
  [Key in keyof Source]: Source[Key] extends string ? string : Translation<Source[Key]>
}

declare module 'use-intl' {
  interface AppConfig {
    Locale: Locale
    Messages: typeof english
  }
}
