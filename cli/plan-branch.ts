// What the commands share for a plan's branch and its tasks.

import { type Command, Option } from 'commander'
import { ApiError, type HiveClient } from '../lib/api/index.ts'
import { shellWord } from '../lib/contract/text.ts'
import { connect } from './connection.ts'
import { Failure, misuse } from './failure.ts'
import { sameName, unlessMissing } from './lookup.ts'
import { trimmed } from './options.ts'

export const planOption = (description: string): Option => new Option('--plan <name>', description).argParser(trimmed)

/** A plan's name and a task's id may both hold slashes, so each slash is tried. */
export async function findTask(
  api: HiveClient,
  path: string,
): Promise<{ plan: string; task: string; relayId: string }> {
  let missing = `There is no plan for "${path}". Write <plan>/<task>, such as nightly/api.`
  for (const { index } of path.matchAll(/(?<=[^/.])\.*\//g)) {
    const at = path.indexOf('/', index)
    const plan = await api.getPlan(path.slice(0, at).trim()).catch(unlessMissing)
    if (!plan) continue
    const id = path.slice(at + 1)
    const task = plan.tasks.find(each => sameName(each.id, id))
    if (task) return { plan: plan.name, task: task.id, relayId: task.relayId }
    missing = `The plan "${plan.name}" has no task "${id}". To list its tasks: session-hive report --plan ${shellWord(plan.name)}`
  }
  throw new Failure(missing)
}

const ID_ARGUMENTS = ['id', 'relay']
const ID_OPTIONS = ['after', 'chain']

/** Lets `<plan>/<task>` stand wherever a command takes an id. No id of the hive's has a slash. */
export async function resolveTaskIds(command: Command): Promise<void> {
  async function resolved(given: unknown): Promise<unknown> {
    if (Array.isArray(given)) return Promise.all(given.map(resolved))
    return typeof given === 'string' && given.includes('/')
      ? (await findTask(connect(command).api, given)).relayId
      : given
  }
  for (const [at, argument] of command.registeredArguments.entries()) {
    if (ID_ARGUMENTS.includes(argument.name())) command.processedArgs[at] = await resolved(command.processedArgs[at])
  }
  for (const [name, value] of Object.entries(command.opts())) {
    if (ID_OPTIONS.includes(name)) command.setOptionValue(name, await resolved(value))
  }
}

async function refusePlanName(api: HiveClient, given: string): Promise<void> {
  const plan = await api.getPlan(given).catch(unlessMissing)
  if (plan) throw misuse(`"${plan.name}" is a plan. Put --plan before it.`)
}

/** The plan that `--plan` names, or whose branch the one id is the review of. */
export async function planOf(api: HiveClient, ids: string[], given: string | undefined): Promise<string | undefined> {
  if (Boolean(given) === ids.length > 0)
    throw misuse('Give either the id of a task, or --plan <name>. "session-hive plans" lists the plans.')
  if (given || ids.length > 1) return given
  const id = ids[0] as string
  const item = await api.getItem(id).catch(unlessMissing)
  if (!item) await refusePlanName(api, id)
  return item?.kind === 'review' ? item.detail.plan?.name : undefined
}

/** Checks can outlast the five minutes that Node waits for an answer. The host takes a repeat as the same call. */
export async function patiently<Result>(call: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await call()
    } catch (fault) {
      const cause = fault instanceof ApiError ? (fault.cause as { cause?: { code?: string } } | undefined) : undefined
      if (cause?.cause?.code !== 'UND_ERR_HEADERS_TIMEOUT') throw fault
    }
  }
}
