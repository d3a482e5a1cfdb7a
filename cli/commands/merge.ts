import { type Command, Option } from 'commander'
import type { HiveClient } from '../../lib/api/index.ts'
import { restoreCommand } from '../../lib/contract/restore.ts'
import { connect } from '../connection.ts'
import { Failure, misuse } from '../failure.ts'
import { reviewedRelay } from '../lookup.ts'
import { examples, hiveId } from '../options.ts'
import { patiently, planOf, planOption } from '../plan-branch.ts'
import { openTasksText } from '../plan-report.ts'
import { note, print, printJson } from '../terminal/output.ts'

type Options = { head?: string; into?: string; sendBack?: string | true; discard?: boolean; plan?: string }

/** What the API answered, the words for a person, and an id for a script. */
type Outcome = { answer: unknown; words: string; id?: string }

async function decide(api: HiveClient, relayId: string, { head, into, sendBack, discard }: Options): Promise<Outcome> {
  if (discard) {
    const answer = await api.discardChanges(relayId)
    return { answer, words: `Discarded. To get it back, run in the checkout: ${answer.restore}` }
  }
  if (sendBack !== undefined) {
    const answer = await api.sendBack(relayId, sendBack === true ? {} : { text: sendBack })
    return { answer, words: `Sent back to ${answer.toTitle}.`, id: answer.id }
  }
  const answer = await api.mergeChanges(relayId, { head, into })
  const [tasks, at] = [answer.tasks.map(task => `${task.relayId} "${task.title}"`), answer.commit.slice(0, 12)]
  const words =
    tasks.length > 0
      ? `Merged ${tasks.join(', ')} into ${answer.into}, which is now at ${at}.`
      : `Merged already: ${answer.into} has the work of ${relayId}, and stays at ${at}.`
  return { answer, words }
}

async function decideBranch(
  api: HiveClient,
  plan: string,
  { head, into, sendBack, discard }: Options,
): Promise<Outcome> {
  if (sendBack !== undefined) throw misuse("A plan's branch is not sent back. Edit the task, and run the plan again.")
  if (discard) {
    const branch = await api.getPlanDiff(plan).then(async () => (await api.getPlan(plan)).branch)
    if (!branch?.reviewId) throw new Failure('Some of its tasks are still open. Wait for them, or cancel them.')
    const answer = await api.answerItem(branch.reviewId, { decision: 'discard' })
    return {
      answer,
      words: `Discarded ${branch.name}. To get it back, run in the checkout: ${restoreCommand(branch.head)}`,
    }
  }
  const answer = await patiently(() => api.mergePlan(plan, { head, into }))
  const [count, at] = [answer.tasks.length, answer.commit.slice(0, 12)]
  const words =
    count > 0
      ? `Merged ${count} ${count === 1 ? 'task' : 'tasks'} of ${plan} into ${answer.into}, which is now at ${at}.`
      : `No task of ${plan} was left to merge. ${answer.into} is at ${at}.`
  // The merge stands, even if the host has gone by now.
  const now = await api.getPlan(plan).catch(() => undefined)
  const open = now && openTasksText(now.tasks)
  return { answer, words: open ? `${words} ${open} Merge again for that.` : words }
}

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description("merge the work of tasks, or a plan's branch, into your checkout, send it back, or discard it")
    .argument(
      '[id...]',
      'relays, <plan>/<task>, or reviews in the inbox. It stops at the first that is refused',
      (id, ids: string[] = []) => [...ids, hiveId(id)],
    )
    .addOption(planOption("the plan's whole branch. If yours has moved, the result is checked first"))
    .option('--head <commit>', 'merge only if this is the commit')
    .option('--into <branch>', 'the branch to move, if your checkout is not on the one that the work is for')
    .addOption(
      new Option('--send-back [text]', 'have the worker resolve conflicts, or do as the text says').conflicts([
        'head',
        'into',
      ]),
    )
    .addOption(
      new Option('--discard', 'give the work up, and print how to get it back').conflicts(['head', 'into', 'sendBack']),
    )
    .addHelpText(
      'after',
      examples(
        'merge --plan nightly',
        'merge <id>',
        'merge <id> <id> --into night-pr',
        'merge <id> --send-back "Add a test"',
        'merge <id> --discard',
      ),
    )
    .action(async (ids: string[], options: Options, command: Command) => {
      if (options.head && ids.length > 1)
        throw misuse('--head names the commit of one task. Give one id, or leave it out.')
      const { api, json } = connect(command)
      const plan = await planOf(api, ids, options.plan)
      if (plan) {
        const { answer, words } = await decideBranch(api, plan, options)
        return json ? printJson(answer) : note(words)
      }
      const relayIds = await Promise.all(ids.map(id => reviewedRelay(api, id)))
      // A mistyped id is found before any branch moves.
      if (ids.length > 1) await Promise.all(relayIds.map(id => api.getRelay(id)))
      const answers: unknown[] = []
      try {
        for (const relayId of relayIds) {
          const { answer, words, id } = await decide(api, relayId, options)
          answers.push(answer)
          if (json) continue
          note(words)
          if (id) print(id)
        }
      } catch (fault) {
        if (ids.length > 1) note(`Stopped at ${ids[answers.length]}. Not done: ${ids.slice(answers.length).join(' ')}`)
        throw fault
      }
      if (json) printJson(ids.length > 1 ? { items: answers } : answers[0])
    })
}
