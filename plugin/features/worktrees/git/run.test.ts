import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { saysDiskIsFull } from '../../../../lib/contract/errors.ts'
import { commit, repository, write } from '../testing/repository.ts'
import { openGit } from './run.ts'

const realGit = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
const GIT_WITHOUT_ROOM = `#!/bin/sh\ntrap '' XFSZ\nulimit -f 0\nexec ${realGit} "$@"\n`

it.each([
  ['add --all', true],
  ['read-tree HEAD~', true],
  ['read-tree --reset -u HEAD~', true],
  ['checkout-index --force b.txt', true],
  ['commit-tree HEAD^{tree} -m Title', true],
  ['update-ref refs/heads/other HEAD', true],
  ['branch other', true],
  ['worktree add --detach --no-checkout ../other', true],
  ['read-tree no-such-commit', false],
])('on a full disk, "git %s" fails for lack of room: %s', async (command, forLackOfRoom) => {
  const { top, folder } = repository()
  commit(folder, { 'a.txt': 'changed\n' })
  write(folder, { 'b.txt': 'not committed\n' })
  write(top, { 'bin/git': GIT_WITHOUT_ROOM }, 0o755)
  vi.stubEnv('PATH', `${top}/bin:${process.env.PATH}`)
  const git = await openGit({ gitDir: join(folder, '.git'), folder })
  await expect(git(command.split(' '))).rejects.toSatisfy(({ message }) => saysDiskIsFull(message) === forLackOfRoom)
})
