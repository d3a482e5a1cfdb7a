// What this host lets us do, found by looking at it and never by its version number.

import type { Availability, HostFeature } from '../../lib/contract/health.ts'
import { controllerOf } from './controller.ts'
import { NO_HISTORY, storedLogReader } from './logs.ts'
import type { Runtime } from './runtime.ts'
import { NO_CREATE, NO_WAKE } from './sessions.ts'
import { hasLogin } from './web.ts'

const unless = (seam: unknown, reason: string): Availability => (seam ? { on: true } : { on: false, reason })

export const isHeadless = (runtime: Runtime): boolean => !runtime.service('webServer') && !controllerOf(runtime)

export function featuresOf(runtime: Runtime): Record<HostFeature, Availability> {
  const controller = controllerOf(runtime)
  const jobs = runtime.service('jobs')
  const connection = runtime.service('connection')
  const answers = (what: string): Availability =>
    unless(
      runtime.service('apiProxy'),
      `This DSH takes answers to its ${what} only in its own page. The inbox shows them, with a jump.`,
    )
  return {
    wake: unless(controller, NO_WAKE),
    create: unless(controller && runtime.service('workspaceRegistry'), NO_CREATE),
    history: unless(storedLogReader(runtime), NO_HISTORY),
    approvals: answers('approvals'),
    questions: answers('questions'),
    background: unless(
      !jobs || jobs.events || jobs.onJobsChanged,
      'This DSH does not say when a job ends, so a reply may wait for stallMs.',
    ),
    login: unless(
      connection?.admit ?? connection?.requestRejection,
      hasLogin(runtime)
        ? 'This DSH offers no check of its login, so /hive admits only the "token" setting.'
        : 'This DSH has no login, so any local process can call the API unless "token" is set.',
    ),
  }
}
