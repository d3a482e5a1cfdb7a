// `setup` runs once in a worker's folder, before the worker reads its first task there, and again if other work is merged in.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import { messageOf } from '../../../lib/contract/errors.ts'
import { type Feature, fail, isOpen, isOpenRequest, type Transaction } from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { assertCommands } from './commands.ts'
import type { Context } from './context.ts'
import { type RunSetup, setupKeyOf } from './registry-outage.ts'
import { narrowest } from './rights.ts'
import { criteriaOf, PassedSetupTable, SessionSetupTable } from './tables.ts'
import { undisturbed } from './undisturbed.ts'
import { failureText } from './wording.ts'

/** A setup that is under way, with the tasks that wait for it and the runs that it has had. */
type Setup = { sessionId: string; blocker: Blocker; tasks: Set<string>; checkIds: string[] }

/** Names a folder's job, and is the scheduler's key for the mail that waits for it. */
const keyOf = (cwd: string): string => `setup ${cwd}`

export type Setups = {
  rules: Feature
  /** For an open task whose folder has got other code. Its worker reads no mail until the setup has ended. */
  setUpAgain(relayId: string): void
}

export function createSetups(context: Context, runSetup: RunSetup): Setups {
  const { ledger, config, engine, agents, sessions, folders, jobs, runner } = context
  const [ofSessions, passed] = [ledger.table(SessionSetupTable), ledger.table(PassedSetupTable)]
  /** By folder. Sessions with no worktree may share one. */
  const underWay = new Map<string, Setup>()

  /** A pool's setup is a person's command. A session's may be an agent's. */
  function dueIn(cwd: string, sessionId: string, task?: RelayRow): { command: string; isPools: boolean } | undefined {
    const ofPool = task && criteriaOf(ledger).get(task.id)?.ofPool.setup
    const commands = [ofSessions.get(sessionId)?.command, ofPool]
    const command = commands.find(each => each && !passed.get(setupKeyOf(each, cwd)))
    return command ? { command, isPools: command === ofPool } : undefined
  }

  function finish(tx: Transaction, cwd: string, setup: Setup, failure?: string): void {
    ledger.afterCommit(() => underWay.get(cwd) === setup && underWay.delete(cwd))
    tx.emit({ type: 'wake', key: keyOf(cwd) })
    for (const task of failure ? [...setup.tasks].map(id => ledger.relays.need(id)) : []) {
      if (isOpen(task)) fail(tx, task, 'SETUP_FAILED', `${failure}\nMend that, then retry the task.`)
    }
  }

  /** A reviewer's setup runs the code of the worker that it judges. */
  async function modeFor(sessionId: string, task?: RelayRow): Promise<ReturnType<typeof narrowest>> {
    const ids = task?.via === 'review' ? [sessionId, task.sender] : [sessionId]
    return narrowest(...(await Promise.all(ids.map(async id => (await agents.permissionsOf(id)).mode))))
  }

  /** A command that runs `again` fails no task: the folder may hold conflicts, which only its worker can resolve. */
  function start(cwd: string, sessionId: string, task?: RelayRow, again?: string): void {
    const due = again ? { command: again, isPools: false } : dueIn(cwd, sessionId, task)
    if (!due) return
    const { command, isPools } = due
    const setup: Setup = {
      sessionId,
      blocker: { reason: 'setup', command },
      tasks: new Set(task ? [task.id] : []),
      checkIds: [],
    }
    underWay.set(cwd, setup)
    const end = (tx: Transaction, failure?: string): void => finish(tx, cwd, setup, again ? undefined : failure)

    async function work(stopped: AbortSignal): Promise<void> {
      // Work that is sent with no plan has no base, so its first untouched worktree fills the cache.
      const isFirst = isPools && !runner.caches.has(runner.repositoryOf(cwd))
      const fillsCache = isFirst && (await folders.isUntouched(sessionId))
      const mode = await modeFor(sessionId, task)
      const result = await undisturbed(context, sessionId, stopped, signal =>
        runSetup({
          ...{ stage: 'task', command, cwd, sessionId, mode, fillsCache, signal },
          chainId: task?.chainId ?? null,
          relayIds: [...setup.tasks],
          onQueued: checkId => setup.checkIds.push(checkId),
          onBlocker(blocker) {
            setup.blocker = blocker
            engine.news.emit('blockers-changed')
          },
        }),
      )
      await jobs.store(tx => {
        for (const checkId of setup.checkIds) for (const id of setup.tasks) runner.link(tx, checkId, id)
        if (result.state === 'passed') passed.note(setupKeyOf(result.command, cwd))
        end(tx, result.state === 'passed' ? undefined : failureText(result, config, { fenced: false }))
      })
    }
    jobs.start(keyOf(cwd), work, (tx, fault) => end(tx, `The setup could not run. ${messageOf(fault)}`))
  }

  function setUpAgain(relayId: string): void {
    const task = ledger.relays.need(relayId)
    const [command, cwd] = [criteriaOf(ledger).get(relayId)?.ofPool.setup, sessions.cwdOf(task.target)]
    if (!command || !cwd || !isOpen(task) || underWay.has(cwd)) return
    start(cwd, task.target, task, command)
  }

  sessions.use({
    check: ({ setup }) => assertCommands(context, [setup]),
    async create({ setup: command, ...spec }, next) {
      await assertCommands(context, [command])
      const session = await next(spec)
      if (command) ofSessions.add({ sessionId: session.id, command })
      // An agent's command waits for a task, which is held if that folder needs a person's leave.
      if (command && !spec.permissionsOf && !underWay.has(session.cwd)) start(session.cwd, session.id)
      return session
    },
  })

  const stopWatching = agents.on(fact => {
    const isGone = fact.type === 'session-deleted' || (fact.type === 'session-changed' && fact.facts.archived)
    for (const [cwd, setup] of isGone ? underWay : []) {
      if (setup.sessionId !== fact.sessionId) continue
      jobs.stop(keyOf(cwd))
      engine.lanes.add(keyOf(cwd), () => engine.run(tx => finish(tx, cwd, setup)))
    }
  })
  engine.signal.addEventListener('abort', stopWatching)

  const rules: Feature = {
    // It comes after the worktrees' own, so the folder holds the code that the task starts from.
    async beforeMail({ id, kind, sessionId }) {
      const task = kind === 'relay' ? ledger.relays.get(id) : undefined
      if (!isOpenRequest(task) || !(ofSessions.get(sessionId) || criteriaOf(ledger).get(id)?.ofPool.setup)) return
      const cwd = sessions.cwdOf(sessionId)
      if (cwd && !underWay.has(cwd)) start(cwd, sessionId, task)
    },

    gate(_snapshot, { stage, sessionId, relayId }) {
      const cwd = stage === 'offer' && underWay.size > 0 ? sessions.cwdOf(sessionId) : undefined
      const setup = cwd === undefined ? undefined : underWay.get(cwd)
      const needsIt = setup && (ofSessions.get(sessionId) || criteriaOf(ledger).get(relayId ?? '')?.ofPool.setup)
      return needsIt && cwd ? { blocker: setup.blocker, wakeOn: keyOf(cwd) } : null
    },

    on: {
      'task.admitted'(tx, task) {
        const setup = underWay.size > 0 ? underWay.get(sessions.cwdOf(task.target) ?? '') : undefined
        const needsIt = ofSessions.get(task.target) || criteriaOf(ledger).get(task.id)?.ofPool.setup
        if (!setup || !needsIt || !isOpenRequest(task)) return
        for (const checkId of setup.checkIds) runner.link(tx, checkId, task.id)
        ledger.afterCommit(() => setup.tasks.add(task.id))
      },

      'task.ended'(tx, { id, target }) {
        const cwd = criteriaOf(ledger).get(id) || ofSessions.get(target) ? sessions.cwdOf(target) : undefined
        if (!cwd) return
        const setup = underWay.get(cwd)
        if (setup?.tasks.has(id) && ![...setup.tasks].some(each => isOpen(ledger.relays.need(each)))) {
          ledger.afterCommit(() => jobs.stop(keyOf(cwd)))
          finish(tx, cwd, setup)
        }
        ledger.afterCommit(() => runner.releaseCache(cwd))
      },
    },
  }
  return { rules, setUpAgain }
}
