import type { Command } from 'commander'
import type { HiveClient, Relay } from '../../lib/api/index.ts'
import type { TaskVerifiers } from '../../lib/contract/verification.ts'
import { isOpenState } from '../../lib/contract/vocabulary.ts'
import { uploadAll } from '../attachments.ts'
import { type Connection, connect } from '../connection.ts'
import { amount } from '../costs.ts'
import { EXIT, Failure, misuse } from '../failure.ts'
import { warnOfLooseLimits } from '../limits.ts'
import { asOption, examples, hiveId, positiveInteger } from '../options.ts'
import { clearResults, timeoutOption, timeoutSignal } from '../outcomes.ts'
import { inert } from '../terminal/inert.ts'
import { note, print, printJson, printList, progress } from '../terminal/output.ts'
import { section } from '../terminal/tones.ts'
import { textFrom } from '../text-input.ts'
import { verificationText, wasInQuestion, withVerifierOptions } from '../verifiers.ts'
import { waitFor } from '../wait.ts'
import { RELAY_COLUMNS } from './relays.ts'

type Options = TaskVerifiers & {
  to?: string[]
  file?: string
  attach?: string[]
  after?: string[]
  steer?: boolean
  notice?: boolean
  as?: string
  key?: string
  wait?: boolean
  timeout?: number
  maxTokens?: number
  budget?: number
}

function targetsAndText(words: string[], to: string[] | undefined): { to: string[]; argument: string | undefined } {
  if (to && words.length > 1)
    throw misuse('With --to, the only argument is the text. Put it in quotes, and give each session its own --to.')
  if (to) return { to, argument: words[0] }
  if (words.length === 0) throw misuse('There is no session to send to. Name one first, or several with --to.')
  return { to: words.slice(0, 1), argument: words[1] }
}

/** A lone reply is printed bare, so that it can be piped. */
function printOutcome(api: HiveClient, relay: Relay, alone: boolean): void {
  const { id, toTitle, state, reply, error, changes, files = [] } = relay
  if (changes) note(`${toTitle} made changes on ${changes.branch}. To read them: session-hive diff ${id}`)
  if (reply && wasInQuestion(relay)) note(`${toTitle}: ${verificationText(relay)}.`)
  for (const file of files) if (file.with === 'reply') note(`${toTitle} sent ${file.name}: ${api.fileUrl(file.id)}`)
  if (reply) print(alone ? inert(reply.text) : `${section(toTitle, reply.text)}\n`)
  else if (!error) note(`${toTitle} has read it.`)
  else if (!alone) note(`${toTitle}: ${state} (${error.code}). ${error.message}`)
}

export async function waitAndPrint(
  { api, json }: Connection,
  sent: Relay[],
  timeout: number | undefined,
): Promise<void> {
  const relays = await waitFor(api, sent, {
    signal: timeoutSignal(timeout),
    onEnd: relay => json || printOutcome(api, relay, sent.length === 1),
    onProgress: progress,
  })
  if (json) printJson({ items: relays })
  // The outcome stands, even if the host has gone by now.
  await Promise.allSettled([clearResults(api, relays)])

  const more = `See "session-hive relays --chain ${sent[0]?.chainId}".`
  const open = relays.filter(({ state }) => isOpenState(state)).length
  if (open > 0)
    throw new Failure(
      `${open} of ${relays.length} still open after ${timeout} s. The work goes on. ${more}`,
      EXIT.stillOpen,
    )
  const [first, ...others] = relays.filter(({ error }) => error)
  if (!first) return
  if (sent.length === 1)
    throw new Failure(`${first.toTitle}: ${first.state} (${first.error?.code}). ${first.error?.message}`)
  throw new Failure(`${others.length + 1} of ${relays.length} ended without a reply. ${more}`)
}

export function addSend(program: Command): void {
  const send = program
    .command('send')
    .description('send a task to one or several sessions')
    .argument('[session]', 'its id or title, or pool:<name>; leave it out with --to')
    .argument('[text]', 'the task; without it, --file or standard input')
    .option(
      '-t, --to <session>',
      'a session to send to; repeat it for several',
      (name: string, names: string[] = []) => [...names, name],
    )
    .option('-f, --file <path>', 'read the task from a file or, with -, standard input; it follows any text')
    .option(
      '-a, --attach <path>',
      'a file to send with it; repeat it for several',
      (path: string, paths: string[] = []) => [...paths, path],
    )
    .option(
      '--after <relay>',
      'start once this task has replied, and read its reply; repeat it, or use commas, for several',
      (ids: string, earlier: string[] = []) => [
        ...earlier,
        ...ids
          .trim()
          .split(/[\s,，]+/)
          .map(hiveId),
      ],
    )
  withVerifierOptions(send)
    .option('-w, --wait', 'print the replies, and fail if a task fails')
    .addOption(timeoutOption())
    .option('--steer', "join the session's running turn")
    .option('--notice', 'ask for no reply')
    .option('--max-tokens <count>', 'ask a person once this work has spent so many tokens', positiveInteger)
    .option('--budget <amount>', 'ask a person once this work has cost so much', amount)
    .addOption(asOption())
    .option('--key <key>', 'an idempotency key: a repeat with it sends nothing new')
    .addHelpText(
      'after',
      examples(
        'send Reviewer "Review the open diff" --wait',
        'send --to Backend --to Frontend --file task.md --wait --timeout 600',
        'send pool:coders "Add paging" --check "npm test" --reviewer Critic',
        'send Reviewer "Review both" --after <relay> --after <relay>',
        'git diff | session-hive send Reviewer "Review this:" -f - --wait > review.md',
      ),
    )
    .action(async (_session: string, _text: string, options: Options, command: Command) => {
      const connection = connect(command)
      const { api, json } = connection
      const { to, argument } = targetsAndText(command.args, options.to)
      const text = await textFrom(
        { argument, file: options.file },
        async () => (await api.health()).limits.maxMessageBytes,
      )
      if (options.maxTokens) await warnOfLooseLimits(api)
      const request = {
        to,
        text,
        mode: options.steer ? 'steer' : 'followup',
        expectReply: !options.notice,
        maxTokens: options.maxTokens,
        budget: options.budget,
        after: options.after,
        check: options.check,
        reviewer: options.reviewer,
        attempts: options.attempts,
        wait: options.wait,
        as: options.as,
        files: await uploadAll(api, options.attach),
      } as const
      const { items } = await api.sendRelays(request, {
        idempotencyKey: options.key && encodeURIComponent(options.key),
      })
      if (options.wait) await waitAndPrint(connection, items, options.timeout)
      else if (json) printJson({ items })
      else printList({ items, nextCursor: null }, { json, columns: RELAY_COLUMNS, empty: '' })
    })
}
