import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, parse, relative, resolve, sep } from 'node:path'
import type { Command } from 'commander'
import { shellWord } from '../../lib/contract/text.ts'
import { type Project, toolchainOf } from '../../lib/plans/toolchains.ts'
import { Failure } from '../failure.ts'
import { examples } from '../options.ts'
import { inertLine } from '../terminal/inert.ts'
import { note, print, printJson } from '../terminal/output.ts'

const git = (...args: string[]): string =>
  new TextDecoder().decode(execFileSync('git', args, { stdio: ['ignore', 'pipe', 'ignore'], maxBuffer: Infinity }))

/** As it is committed, since a worktree holds nothing else. */
function projectHere(): Project {
  try {
    const paths = git('ls-tree', '-r', '-z', '--name-only', 'HEAD').split('\0')
    const all = new Set(paths)
    return { paths, has: path => all.has(path), read: path => (all.has(path) ? git('show', `HEAD:./${path}`) : '') }
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') throw new Failure('git is not on the PATH. Install it.')
    throw new Failure(
      `${process.cwd()} is in no git repository that has a commit. Run this in your project's folder, after "git init" and a first commit.`,
    )
  }
}

function writeNew(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { flag: 'wx' })
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException
    throw new Failure(
      code === 'EEXIST' && syscall === 'open'
        ? `${path} exists, and is left as it is. Give another name, as in "session-hive init other.yaml".`
        : `${path} was not written (${code}). Check that its folder can be written and has room.`,
    )
  }
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description("write a first plan, with this repository's own install and test commands")
    .argument('[file]', 'where to write it; an existing file is never replaced', 'plan.yaml')
    .addHelpText('after', examples('init', 'init plans/docs.yaml'))
    .action(async (path: string, _options: unknown, command: Command) => {
      const toolchain = toolchainOf(projectHere())
      // No other command should wait for the YAML library to load.
      const { firstPlan } = await import('../../lib/plans/first-plan.ts')
      const cwd = relative(dirname(resolve(path)), process.cwd()).replaceAll(sep, '/') || '.'
      writeNew(path, firstPlan({ folder: basename(process.cwd()), stem: parse(path).name, cwd }, toolchain))

      if (command.optsWithGlobals().json) return printJson({ path: resolve(path), ...toolchain })
      print(inertLine(path))
      note(
        toolchain.check
          ? `Each task must pass "${toolchain.check}".`
          : 'No test command was found among the committed files. Fill in "check", or nothing will be checked.',
      )
      note(`Replace the example task at its end with your own, then: session-hive run ${shellWord(path)}`)
    })
}
