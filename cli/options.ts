import { InvalidArgumentError, Option } from 'commander'

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map(line => `  ${line.includes('session-hive') ? line : `session-hive ${line}`}`).join('\n')}`

export function positiveInteger(value: string): number {
  if (!/^\s*0*[1-9]\d{0,8}\s*$/.test(value)) throw new InvalidArgumentError('Use a whole number from 1 up.')
  return Number(value)
}

export const trimmed = (value: string): string => value.trim()

/** The id of a relay, a chain or an inbox item. They are all in lower case. */
export const hiveId = (value: string): string => value.trim().toLowerCase()

/** An option that takes one of `words`, in any letter case. */
export const choice = (flags: string, description: string, words: readonly string[]): Option =>
  new Option(flags, description).choices(words).argParser(value => {
    const word = value.trim().toLowerCase()
    if (!words.includes(word)) throw new InvalidArgumentError(`Use one of ${words.join(', ')}.`)
    return word
  })

export const asOption = (): Option => new Option('--as <name>', "your script's name, shown as the sender")

export const limitOption = (fallback: number): Option =>
  new Option('-n, --limit <count>', 'how many to list').argParser(positiveInteger).default(fallback)
