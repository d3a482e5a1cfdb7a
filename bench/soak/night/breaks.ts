// Faults put into a temporary copy of the built plugin, one for each kind, to show that the judge finds them.

import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../../demo/host/index.ts'
import { times } from '../plan.ts'
import type { Kind } from './library/changes.ts'

type Break = {
  /** Occurs once in the plugin's code. */
  find: string
  /** `$&` stands for what was found. */
  put: string
  /** It shows in a plan of the library with these tasks, and not in the project's plans. */
  changes?: Kind[]
  /** The kind that the judge must name, where that is not the break's own name. */
  kind?: string
  /** It shows only over the calm stretches. */
  isGrowth?: true
  /** It shows only while workers are this slow. */
  freshThinkingMs?: number
}

const OVERSPEND = { find: 'used >= own.limit', put: '$& * 9' }
const STORE_REPLY = 'tx.ledger.relays.setText(request, "reply", text);'
const MERGE = 'await advance(checkout, checkedOut ?'
const FS = 'process.getBuiltinModule("node:fs")'

export const BREAKS: Record<string, Break> = {
  'wrong outcome': { find: STORE_REPLY, put: 'text = "Done."; $&' },
  'no outcome': { find: 'key: earlierTasksKey(relay.id)\n\t});\n}', put: 'key: "nothing" }); }' },
  'two outcomes': {
    find: 'engine.lanes.add("outages", () => {',
    put: `$& ledger.run("UPDATE relayTexts SET reply = 'Forgotten at a restart.' WHERE reply IS NOT NULL");`,
  },
  'ran twice': {
    find: 'submit(tx, request, asOneText(texts));',
    put: 'if ((globalThis.woken ??= []).push(request.id) < 3) wake(tx, request, ledger.relays.texts(request).text); else $&',
  },
  'ran too soon': { find: 'const isMet = ({ status }) =>', put: '$& status.state === "failed" ||' },
  'pool too large': { find: 'cwd: await sessions.check(session)', put: '$&, size: size + 9', freshThinkingMs: 15_000 },
  'budget passed': OVERSPEND,
  'change lost': { find: MERGE, put: 'if (false) $&' },
  'left behind': { find: 'await removeWorktree(worktree);', put: '' },
  'answer lost': { find: 'function conclude(item, answer) {', put: '$& answer = { ...answer, summary: "Yes" };' },
  'bad backup': {
    find: 'await backup(ledger.db, path);',
    // A copy that is damaged would be refused by the hive itself, and so never reach the judge.
    put: '$& await amendBackup(path, copy => copy.db.exec("PRAGMA foreign_keys = OFF; DELETE FROM relays WHERE seq = 1"));',
  },
  'memory grows': {
    find: STORE_REPLY,
    put: '$& (globalThis.kept ??= []).push(Array(30_000).fill(text));',
    isGrowth: true,
  },
  'open files grow': { find: STORE_REPLY, put: `$& ${FS}.openSync(process.execPath);`, isGrowth: true },
  'time grows': {
    find: STORE_REPLY,
    put: '$& for (const from = process.cpuUsage(); process.cpuUsage(from).user < 12 * request.seq ** 2; );',
    isGrowth: true,
  },
  'untrue outcome': {
    find: 'const isApproval = ({ relayId, verdict }) => verdict === "approve" &&',
    put: 'const isApproval = ({ relayId }) =>',
    changes: ['sloppy'],
  },
  'tip fails': {
    find: 'async function runAll(context, run, commit, commands) {',
    put: '$& return;',
    changes: ['left', 'right'],
  },
  'landed twice': {
    find: 'batch.commit = commit;',
    put: 'batch.commit = (await git(["commit-tree", "-m", step.message, "-p", commit, commit + "^{tree}"])).trim();',
    changes: ['left'],
  },
  'test changed': { find: 'if (!protect) return [];', put: 'return [];', changes: ['deletes a test'] },
  'file lost': { find: MERGE, put: 'await git(["clean", "-f"]); $&', changes: ['left'] },
  'process left': {
    find: 'async end(matches) {',
    put: '$& return;',
    changes: ['idle', 'idle'],
  },
  'budget passed by verified work': { ...OVERSPEND, kind: 'budget passed', changes: times(9, 'idle') },
}

/** The built file that holds the break's place, and its code with the break in it. */
export async function patchFor(kind: string): Promise<{ name: string; code: string }> {
  const { find, put } = BREAKS[kind] as Break
  const found = []
  for (const name of await readdir(join(PACKAGE_ROOT, 'dist'))) {
    const code = name.endsWith('.mjs') ? await readFile(join(PACKAGE_ROOT, 'dist', name), 'utf8') : ''
    found.push(
      ...code
        .split(find)
        .slice(1)
        .map(() => ({ name, code: code.replace(find, put) })),
    )
  }
  if (found.length === 1 && found[0]) return found[0]
  throw new Error(`The build holds ${JSON.stringify(find)} ${found.length} times. Give "${kind}" a new place.`)
}

/** A host takes the folder as a bundle. */
export async function brokenBundle(kind: string): Promise<{ folder: string } & AsyncDisposable> {
  const { name, code } = await patchFor(kind)
  const folder = await mkdtemp(join(tmpdir(), 'session-hive-broken-'))
  for (const part of ['dist', 'package.json', 'cordis.patch.yml'])
    await cp(join(PACKAGE_ROOT, part), join(folder, part), { recursive: true })
  for (const part of ['node_modules', 'out']) await symlink(join(PACKAGE_ROOT, part), join(folder, part))
  await writeFile(join(folder, 'dist', name), code)
  return { folder, [Symbol.asyncDispose]: () => rm(folder, { recursive: true }) }
}
