import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { commit, git, read, repository, write } from '../testing/repository.ts'
import { advance, repairCheckout } from './advance.ts'
import { applyChange } from './change.ts'
import { openCheckout } from './repository.ts'

const refused = (code, pattern) => ({ code, message: expect.stringMatching(pattern) })
const leftovers = folder => readdirSync(join(folder, '.git')).filter(name => /lock|hive/.test(name))

it('merges just the commit given, and keeps staged, unstaged and untracked work', async () => {
  const { folder, worker, status } = repository({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'c.txt': 'c\n' })
  const one = await worker()
  const first = await one.save({ 'a.txt': 'first\n' })
  await one.save({ 'a.txt': 'second\n' })
  write(folder, { 'b.txt': 'staged\n', 'c.txt': 'unstaged\n', 'd.txt': 'new\n', 'a.txt': 'a\n' })
  git(folder, 'add', 'b.txt')

  expect(await one.merge(first)).toEqual({ commit: first.commit })
  expect((await one.merge(first)).commit).toBe(first.commit)
  expect([read(folder, 'a.txt'), read(one.folder, 'a.txt')]).toEqual(['first\n', 'second\n'])
  expect(status()).toBe('M  b.txt\n M c.txt\n?? d.txt')
  expect(leftovers(folder)).toEqual([])
})

it('changes nothing on a conflict, and merges once the markers are resolved', async () => {
  const { folder, worker, status } = repository()
  const one = await worker()
  const work = await one.save({ 'a.txt': 'theirs\n', 'about.md': '<<<<<<< HEAD\n=======\n>>>>>>> topic\n' })
  const tip = commit(folder, { 'a.txt': 'mine\n' })
  await expect(one.merge(work)).rejects.toMatchObject(refused('MERGE_CONFLICT', /with main in a\.txt\./))
  expect([git(folder, 'rev-parse', 'HEAD'), status()]).toEqual([tip, ''])

  const brought = await applyChange(await openCheckout(one.checkout), { branch: 'main', commit: tip }, work)
  await one.moveTo(brought.commit)
  const hidden = await one.save({ 'a.txt': null, 'moved.txt': read(one.folder, 'a.txt') }, tip)
  await expect(one.merge(hidden)).rejects.toMatchObject(refused('MERGE_CONFLICT', /markers in moved\.txt\./))
  await one.merge(await one.save({ 'a.txt': 'both\n', 'moved.txt': null }, tip))
  expect([read(folder, 'a.txt'), status()]).toEqual(['both\n', ''])
})

it('names all uncommitted work that is in the way, ignored files too', async () => {
  const { folder, worker } = repository({ '.gitignore': '.env\nbuild/\n', 'a.txt': 'a\n', 'b.txt': 'b\n' })
  const one = await worker()
  const theirs = {
    '.gitignore': '',
    '.env': 'x',
    'a.txt': 'x',
    'b.txt': null,
    'build/x': 'x',
    'build/y': 'x',
    'new/x': 'x',
  }
  const work = await one.save(theirs)
  const mine = { '.env': 'mine', 'a.txt': 'mine', 'b.txt': 'mine', 'build/x': 'mine', new: 'mine' }
  write(folder, mine)
  await expect(one.merge(work)).rejects.toMatchObject(
    refused('CHECKOUT_DIRTY', /: a.txt, b.txt, new, .env, build\/x\. /),
  )
  for (const path of Object.keys(mine)) expect(read(folder, path)).toBe('mine')

  write(folder, { '.env': null, 'b.txt': 'b\n', build: null, new: null })
  git(folder, 'update-index', '--assume-unchanged', 'a.txt')
  await expect(one.merge(work)).rejects.toMatchObject(refused('CHECKOUT_DIRTY', /a\.txt/))
  expect([read(folder, 'a.txt'), leftovers(folder)]).toEqual(['mine', []])
})

it('moves a branch that is not checked out, unless git is busy with it', async () => {
  const { top, folder, worker, status } = repository()
  const one = await worker()
  const work = await one.save({ 'a.txt': 'new\n' })
  write(folder, { '.git/index.lock': '' })
  await expect(one.merge(work)).rejects.toMatchObject(refused('CHECKOUT_DIRTY', /Another git/))
  write(folder, { '.git/index.lock': null, '.git/MERGE_HEAD': one.start })
  await expect(one.merge(work)).rejects.toMatchObject(refused('CHECKOUT_DIRTY', /unfinished/))
  write(folder, { '.git/MERGE_HEAD': null })
  git(folder, 'switch', '-qc', 'other')
  git(folder, 'worktree', 'add', '-q', join(top, 'second'), 'main')
  await expect(one.merge(work)).rejects.toMatchObject(refused('CHECKOUT_DIRTY', /checked out in .*second/))
  git(folder, 'worktree', 'remove', join(top, 'second'))

  await one.merge(work)
  expect([git(folder, 'rev-parse', 'main'), read(folder, 'a.txt'), status()]).toEqual([work.commit, 'a\n', ''])
})

describe('a merge that is killed', () => {
  const realGit = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()

  /** Merges in a process of its own, which is killed once git has run `step` and the shell has run `then`. */
  async function killedAfter(step, then = ':', more = {}) {
    const repo = repository({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'gone.txt': 'g\n', 'mine.txt': 'm\n' })
    const one = await repo.worker()
    const work = await one.save({
      'a.txt': 'new a\n',
      'b.txt': 'new b\n',
      'gone.txt': null,
      'deep/er/c.txt': 'c\n',
      ...more,
    })
    write(repo.folder, { 'mine.txt': 'uncommitted\n' })
    const killer = `#!/bin/sh\n${realGit} "$@"; code=$?\ncase "$*" in *"${step}"*) ${then}; kill -9 $PPID;; esac\nexit $code\n`
    write(repo.top, { 'bin/git': killer }, 0o755)
    const code = `import { merge } from '${import.meta.dirname}/../testing/merge.ts'; await merge(...${JSON.stringify([one.checkout, [work]])})`
    const env = { ...process.env, PATH: `${repo.top}/bin:${process.env.PATH}` }
    const [, signal] = await once(spawn(process.execPath, ['-e', code], { cwd: repo.folder, env }), 'exit')
    expect(signal).toBe('SIGKILL')
    expect(leftovers(repo.folder)).toContain('index.lock')
    return { ...repo, one, work }
  }

  it('is undone while the branch has not moved, but for what the person wrote since', async () => {
    const { folder, one, work, status } = await killedAfter('read-tree -m', 'printf new > a.txt')
    write(folder, { 'b.txt': 'written since\n' })
    await repairCheckout(one.checkout)
    expect(status()).toBe(' M b.txt\n M mine.txt')
    expect(readdirSync(folder).sort()).toEqual(['.git', 'a.txt', 'b.txt', 'gone.txt', 'mine.txt'])
    git(folder, 'checkout', 'b.txt')
    await one.merge(work)
    expect([status(), leftovers(folder)]).toEqual([' M mine.txt', []])
  })

  it('is undone with a handful of git processes, however many files it wrote', async () => {
    const many = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`many/${at % 7}/${at}.txt`, `${at}\n`]))
    const { top, folder, one, status } = await killedAfter('read-tree -m', ':', many)
    write(top, { 'bin/git': `#!/bin/sh\necho >> ${top}/calls\nexec ${realGit} "$@"\n` }, 0o755)
    vi.stubEnv('PATH', `${top}/bin:${process.env.PATH}`)
    await repairCheckout(one.checkout)
    expect(read(top, 'calls').length).toBeLessThan(10)
    expect([status(), readdirSync(folder).includes('many')]).toEqual([' M mine.txt', false])
  })

  it('is finished once it has', async () => {
    const { folder, one, work, status } = await killedAfter('update-ref')
    await repairCheckout(one.checkout)
    expect([git(folder, 'rev-parse', 'HEAD'), status(), leftovers(folder)]).toEqual([work.commit, ' M mine.txt', []])
  })
})

it.runIf(process.platform === 'linux')("leaves no lock in the person's checkout on a full disk", async () => {
  const { folder, worker } = repository()
  const { checkout, start, save } = await worker()
  const move = { branch: 'main', from: start, to: (await save({ 'c.txt': 'c\n' })).commit, checkedOut: true }
  const opened = await openCheckout(checkout)
  const limitFileSize = bytes => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`])
  limitFileSize(0)
  const merging = advance(checkout, opened, move).finally(() => limitFileSize('unlimited'))
  await expect(merging).rejects.toThrow('EFBIG')
  expect(leftovers(folder)).toEqual([])
})
