import { agents } from './agents.zh.ts'
import { checks } from './checks.zh.ts'
import { errors } from './errors.zh.ts'
import { files } from './files.zh.ts'
import { graph } from './graph.zh.ts'
import { hosts } from './hosts.zh.ts'
import { inbox } from './inbox.zh.ts'
import type { english, Translation } from './index.ts'
import { launcher } from './launcher.zh.ts'
import { money } from './money.zh.ts'
import { plans } from './plans.zh.ts'
import { pools } from './pools.zh.ts'
import { relays } from './relays.zh.ts'
import { report } from './report.zh.ts'
import { review } from './review.zh.ts'
import { sessions } from './sessions.zh.ts'
import { shell } from './shell.zh.ts'
import { ui } from './ui.zh.ts'

export const chinese: Translation<typeof english> = {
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
  review,
  report,
  sessions,
  shell,
  ui,
}
