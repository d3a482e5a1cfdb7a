import { styleText } from 'node:util'
import { inert, inertLine } from './inert.ts'

/** As in the dashboard: at work, needs a person, waits for other work, success, danger. */
const TONES = {
  blue: ['running', 'working', 'setting up'],
  yellow: [
    'blocked',
    'paused',
    'held',
    'page',
    'approval',
    'question',
    'hold',
    'review',
    'warn',
    'away',
    'needs you',
    'parked',
  ],
  magenta: ['waiting', 'checking', 'in review', 'landing'],
  green: ['replied', 'verified', 'verified, landed', 'merged', 'done', 'ok', 'online'],
  red: ['failed', 'fail', 'stuck'],
}

/** Colours a state's name, where the output is a terminal that wants colour. */
export function toned(word: string): string {
  const colour = Object.entries(TONES).find(([, words]) => words.includes(word.trim()))?.[0]
  return colour ? styleText(colour as keyof typeof TONES, word) : word
}

/** A text under its heading. It is indented, so that no line of it can pass for a heading. */
export const section = (heading: string, text: string): string =>
  `${styleText('bold', inertLine(heading))}\n${inert(text)
    .trimEnd()
    .replace(/^(?=.)/gm, '  ')}`
