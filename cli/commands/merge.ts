import { type Command, Option } from 'commander'
import type { HiveClient } from '../../lib/api/index.ts'
import { connect } from '../connection.ts'
import { misuse } from '../failure.ts'
import { reviewedRelay } from '../lookup.ts'
import { examples, hiveId } from '../options.ts'
import { note, print, printJson } from '../terminal/output.ts'

type Options = { head?: string; into?: string; sendBack?: string | true; discard?: boolean }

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

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('merge the work of tasks into your checkout, send it back, or discard it')
    .argument(
      '<id...>',
      'relays, or their reviews in the inbox. It stops at the first that is refused',
      (id, ids: string[] = []) => [...ids, hiveId(id)],
    )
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
