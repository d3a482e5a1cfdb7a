/** A tool call's arguments at a glance: the values, without JSON's keys and quotes. */
export function previewArguments(json: string): string {
  const values: unknown[] = []
  try {
    JSON.parse(json, (_key, value) => {
      if (typeof value === 'string' || typeof value === 'number') values.push(value)
      return value
    })
  } catch {
    // A model can write broken JSON, and long arguments arrive shortened.
    return json
  }
  return values.join(' · ')
}
