// What this host lets us do, found by looking at it and never by its version number.

import type { Availability, HostFeature } from '../../../lib/contract/health.ts'
import { NO_ARCHIVE } from './archive.ts'
import { controllerOf } from './controller.ts'
import { isReadable, NO_HISTORY, NO_LIVE_LOG, storedLogReader } from './logs.ts'
import type { Runtime } from './runtime.ts'
import { NO_CREATE, NO_WAKE } from './sessions.ts'
import { hasLogin } from './web.ts'

const unless = (seam: unknown, reason: string): Availability => (seam ? { on: true } : { on: false, reason })

export const isHeadless = (runtime: Runtime): boolean => !runtime.service('webServer') && !controllerOf(runtime)

export function featuresOf(runtime: Runtime, brake: Availability): Record<HostFeature, Availability> {
  const controller = controllerOf(runtime)
  const jobs = runtime.service('jobs')
  const connection = runtime.service('connection')
  const workspaces = runtime.service('workspaceRegistry')
  const answers = (what: string, service: 'approval' | 'userQuestions'): Availability =>
    unless(
      runtime.service('apiProxy') ?? runtime.service(service),
      `Session Hive cannot find where this DSH asks its ${what}, so the inbox may miss them. Answer them in DSH.`,
    )
  const readsLiveLogs = runtime.agents.list().every(({ session }) => isReadable(session))
  return {
    wake: unless(controller, `${NO_WAKE} Open a session in DSH before you send to it.`),
    create: unless(controller && workspaces, `${NO_CREATE} Create them in DSH, or use the web profile.`),
    archive: unless(workspaces?.archiveSession, `${NO_ARCHIVE} Use the web profile.`),
    history: readsLiveLogs
      ? unless(storedLogReader(runtime), `${NO_HISTORY} Open it in DSH first.`)
      : { on: false, reason: NO_LIVE_LOG },
    approvals: answers('approvals', 'approval'),
    questions: answers('questions', 'userQuestions'),
    background: unless(
      !jobs || jobs.events || jobs.onJobsChanged,
      'This DSH does not say when a job ends, so a reply may wait for stallMs. Lower that setting to wait less.',
    ),
    brake,
    login: unless(
      connection?.admit ?? connection?.requestRejection,
      hasLogin(runtime)
        ? 'This DSH offers no check of its login, so /hive admits only the "token" setting.'
        : 'This DSH has no login, so any local process can call the API unless "token" is set.',
    ),
  }
}
