// Reads what the hive puts before a model, as far as the scripts need to.

export interface Outcome {
  title: string
  state: string
  /** The reply, or the error without its code. */
  text: string
}

const QUOTED = /<<(?<mark>[0-9a-f]+)\n(?<text>[\s\S]*?)\n\k<mark>>>/
const HEADING = /^## "?(?<title>.*?)"?(?: \(\S+\))?, task .*: (?<state>\w+).*\n/
const OUTCOME = new RegExp(`${HEADING.source}(?:[A-Z_]+:\\s)?(?:${QUOTED.source}|(?<error>.*))`, 'gm')

/** Mail that follows a failed or cancelled task ends with a note that names that task. */
export const withoutVoidNote = (input: string): string =>
  input.replace(/\n\n\[Session Hive\] These earlier tasks are void.*(\n- .*)*$/, '')

/** A relay's own words, or the whole text where a person typed it. */
export const wordsOf = (input: string): string => QUOTED.exec(input)?.groups?.text ?? input

export const isDigest = (input: string): boolean => input.startsWith('[Session Hive] Digest')

export const isNotice = (input: string): boolean => /^(\[Session Hive\] Notice|【)/.test(input)

export const isRejection = (input: string): boolean => input.startsWith('[Session Hive] Your reply to')

/** Whether the hive asks the session to go on with what it was doing, after a restart, a stop or a failure. */
export const isResume = (input: string): boolean =>
  /^\[Session Hive\] (A restart|The person asks you to continue|You still owe|An earlier turn)/.test(input)

/** Whether a resume says that relays or pages of the cut turn are still out. */
export const hasWorkOut = (input: string): boolean => input.includes('will reach you')

export function outcomesOf(digest: string): Outcome[] {
  return [...digest.matchAll(OUTCOME)].map(({ groups = {} }) => ({
    title: groups.title ?? '',
    state: groups.state ?? '',
    text: groups.text ?? groups.error ?? '',
  }))
}

export function listOutcomes(digest: string): string {
  return outcomesOf(digest)
    .map(
      ({ title, state, text }) => `- **${title}**${state === 'replied' ? '' : ` (${state})`}: ${text.split('\n')[0]}`,
    )
    .join('\n')
}
