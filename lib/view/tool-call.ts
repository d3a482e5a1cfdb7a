/** A string with the colon that makes it a key, or a number. The last string may have lost its end. */
const TOKEN = /"((?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*)(?:"(\s*:)?|.*)|-?\d[\d.e+-]*/gis

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`)
  } catch {
    return text
  }
}

/** A page is known by its title, not by its markup. */
const gistOf = (value: string): string => (value.startsWith('<') && /<title>([^<]+)/i.exec(value)?.[1]) || value

/** The session that a call is aimed at, if any. */
export const targetOf = (json: string): string | undefined => /"sessionId"\s*:\s*"([^"]+)"/.exec(json)?.[1]

/**
 * A tool call's arguments at a glance: the values, without JSON's keys and quotes, and its target by title.
 * They are not parsed, as a model can write broken JSON and long arguments arrive shortened.
 */
export function previewArguments(json: string, target?: { id: string; title: string }): string {
  if (!/^\s*[{[]/.test(json)) return json
  return [...json.matchAll(TOKEN)]
    .filter(([, , colon]) => !colon)
    .map(([token, text]) => (text === undefined ? token : unescaped(text)))
    .map(value => (value === target?.id ? target.title : gistOf(value)))
    .join(' · ')
}

/** These can make a command read as something other than what runs. */
const INVISIBLE = /(?![\n\t\u200d])[\p{Cc}\p{Cf}]/gu

const spelledOut = (text: string): string =>
  text.replaceAll('\r\n', '\n').replace(INVISIBLE, sign => `\\u{${sign.codePointAt(0)?.toString(16)}}`)

/** A tool's arguments, one field a row with texts unescaped. Anything but a JSON object is one row without a name. */
export function argumentRows(written: string): { name: string; value: string }[] {
  let parsed: unknown
  try {
    parsed = JSON.parse(written)
  } catch {
    // Shown as it was written.
  }
  const isObject = typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)
  return (isObject ? Object.entries(parsed as object) : [['', written]]).map(([name, value]) => ({
    name: spelledOut(name),
    value: spelledOut(typeof value === 'string' ? value : JSON.stringify(value, null, 2)),
  }))
}
