// The temporary folder of a round, which outlasts it only where there is something to look into.

import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const makeFolder = async (): Promise<string> => realpath(await mkdtemp(join(tmpdir(), 'session-hive-soak-')))

export const asJson = (evidence: unknown): string =>
  JSON.stringify(evidence, (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value), 2)

/** Removes the folder where there are no faults. Otherwise adds these files to it, and gives its path. */
export async function closeFolder(
  root: string,
  faults: string[],
  files: Record<string, string>,
): Promise<string | undefined> {
  if (faults.length === 0) {
    await rm(root, { recursive: true })
    return undefined
  }
  for (const [name, text] of Object.entries(files)) await writeFile(join(root, name), text)
  return root
}
