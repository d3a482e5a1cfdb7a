// Puts other people's and models' words into Markdown so that they stay text.

import { oneLine } from './text.ts'

/** One line that no Markdown reader takes for markup or for a link. */
export const inline = (text: string): string =>
  oneLine(text).replace(/[\\`*_[\]<>&|~#!$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')

/** Its fence is longer than any run of backticks in the text, so that the text cannot close it. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}text\n${text}\n${fence}`
}
