import type { Session } from '../../contract/sessions.ts'

/** An idle session whose id is its title. */
export const session = (title: string, fields: Partial<Session> = {}): Session =>
  ({
    ...{ id: title, title, cwd: '/code/api', status: 'idle', lastActiveAt: 0, role: null, task: null },
    ...{ project: fields.cwd ?? '/code/api', branch: null },
    ...{ queued: 0, awaiting: 0, tokens: 0, contextPressure: null },
    ...fields,
  }) as Session
