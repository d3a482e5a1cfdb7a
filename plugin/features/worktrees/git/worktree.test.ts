import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { commit, git, read, repository, write } from '../testing/repository.ts'
import { changedFiles, patchOf } from './diff.ts'
import { keepIgnored, keptFolderOf, listIgnored } from './ignored.ts'
import { freeBranch } from './names.ts'
import { findOrigin, openCheckout } from './repository.ts'
import { asNotWork, cwdOf, gitDirOf, openWorktree, removeWorktree, unlockWorktree } from './worktree.ts'

const refused = pattern => ({ code: 'NO_WORKTREE', message: expect.stringMatching(pattern) })
const changed = (folder, { commit }) =>
  git(folder, '-c', 'core.quotePath=false', 'diff', '--name-status', '--no-renames', 'main', commit).split('\n')

describe('a new worktree', () => {
  it('is refused with the cause and the fix', async () => {
    const { top, folder } = repository(null)
    await expect(findOrigin(top)).rejects.toMatchObject(refused(/not in a git repository.*git init/))
    await expect(findOrigin(join(folder, '.git'))).rejects.toMatchObject(refused(/not in a git repository/))
    await expect(findOrigin(join(top, 'nowhere'))).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' })
    await expect(findOrigin(folder)).rejects.toMatchObject(refused(/no commit yet/))
    commit(folder, { '.gitignore': 'data/', 'data/deep/a.txt': 'a' })
    await expect(findOrigin(join(folder, 'data/deep'))).rejects.toMatchObject(refused(/is ignored by/))
    git(folder, 'checkout', '-q', '--detach')
    await expect(findOrigin(folder)).rejects.toMatchObject(refused(/detached HEAD/))
    vi.stubEnv('PATH', join(top, 'bin'))
    await expect(findOrigin(folder)).rejects.toMatchObject(refused(/Install git/))
    write(top, { 'bin/git': '#!/bin/sh\necho git version 2.37.1\n' }, 0o755)
    await expect(findOrigin(folder)).rejects.toMatchObject(refused(/2\.38 or later.*2\.37\.1/))
  })

  it('takes a free branch name', () => {
    expect(freeBranch(' Fix the API!', ['main'])).toBe('hive/fix-the-api')
    expect(freeBranch('api', ['hive/API', 'hive/api-2/old'])).toBe('hive/api-3')
    expect(freeBranch('修复 登录', ['hive'])).toBe('hive-修复-登录')
    expect(freeBranch('../../..', [])).toBe('hive/work')
  })

  it('works from a subfolder, with uncommitted work, no identity, signing on, and spaces and Chinese', async () => {
    const { folder, worker, status } = repository({ '文档 夹/说 明.md': '一\n', 'a.txt': 'a\n' }, '我的 project')
    git(folder, 'config', 'commit.gpgsign', 'true')
    git(folder, 'config', 'gpg.program', 'false')
    git(folder, 'branch', 'hive/写-文档')
    write(folder, { 'a.txt': 'mine\n' })
    vi.stubEnv('GIT_DIR', '/left/by/a/hook')
    const writer = await worker('写 文档', join(folder, '文档 夹'))
    const work = await writer.save({ '文档 夹/说 明.md': '二\n', '-n *.txt': 'new\n' })
    vi.stubEnv('GIT_DIR', undefined)

    expect(writer.branch).toBe('hive/写-文档-2')
    expect(readdirSync(cwdOf(writer))).toEqual(['说 明.md'])
    expect(read(writer.folder, 'a.txt')).toBe('a\n')
    expect(await writer.save()).toEqual(work)
    expect(git(writer.folder, 'status', '--porcelain')).toBe('')
    expect(git(folder, 'log', '-1', '--format=%an', work.commit)).toBe('Session Hive')
    git(folder, 'commit', '-qm', 'Moves on', '--allow-empty')
    await writer.merge(work)
    expect(read(folder, '文档 夹/说 明.md')).toBe('二\n')
    expect(status()).toBe(' M a.txt')
  })

  it('gets the ignored files that .worktreeinclude lists, and never commits them', async () => {
    const { folder, worker } = repository({ '.gitignore': '.env\nlocal/\n*.log\n' })
    const list = '\uFEFF.env\r\nlocal/\r\nnotes.txt\r\n'
    write(folder, { '.worktreeinclude': list, '.env': 'KEY', 'local/深/x': 'x', 'a.log': '', 'notes.txt': '' })
    const one = await worker()
    expect(readdirSync(one.folder).sort()).toEqual(['.env', '.git', '.gitignore', 'local'])
    expect(read(one.folder, 'local/深/x')).toBe('x')
    expect((await one.save()).commit).toBe(one.start)
    expect(changed(folder, await one.save({ '.gitignore': '', '.env': 'KEY=2' }))).toEqual(['M\t.gitignore'])
    git(one.folder, 'add', '-A')
    git(one.folder, 'commit', '-qm', 'By a trusted worker')
    expect(changed(folder, await one.save())).toEqual(['M\t.gitignore'])
  })

  it('has the submodules of the checkout, lists what is written there, and commits their removal', async () => {
    const library = repository()
    const { folder, worker } = repository()
    git(folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.folder, 'library')
    commit(folder, {})
    const one = await worker()
    expect(readdirSync(join(one.folder, 'library'))).toEqual(['a.txt', 'b.txt'])
    const work = await one.save({ 'a.txt': 'new\n', 'library/a.txt': 'patched\n', 'library/c.txt': 'c\n' })
    expect(changed(folder, work)).toEqual(['M\ta.txt'])
    await one.merge(work)
    await one.moveTo(work.commit)
    expect(await listIgnored(await openWorktree(one), work.untaken, 0)).toEqual(['library/a.txt', 'library/c.txt'])
    expect([read(one.folder, 'library/a.txt'), read(folder, 'library/a.txt')]).toEqual(['patched\n', 'a\n'])

    await one.merge(await one.save({ library: null, '.gitmodules': null }, work.commit))
    expect(git(folder, 'ls-files')).toBe('a.txt\nb.txt')
  })

  it('starts from any commit, for any branch, also while HEAD is detached', async () => {
    const { folder } = repository()
    const first = git(folder, 'rev-parse', 'HEAD')
    commit(folder, { 'c.txt': 'c\n' })
    git(folder, 'checkout', '-q', '--detach')
    expect(await findOrigin(folder, { start: 'main~', target: 'main' })).toMatchObject({ start: first, target: 'main' })
    await expect(findOrigin(folder, { start: 'none' })).rejects.toMatchObject(refused(/no branch or commit none/))
  })
})

describe('what is not work', () => {
  it('is a link that borrows an ignored folder', async () => {
    const { top, folder, worker } = repository({ '.gitignore': 'node_modules/\n.venv/\n', 'a.txt': 'a\n' })
    write(top, { 'project/node_modules/x.js': 'x', 'venv/y': 'y' })
    const one = await worker()
    symlinkSync(join(folder, 'node_modules'), join(one.folder, 'node_modules'))
    symlinkSync(join(top, 'venv'), join(one.folder, '.venv'))
    symlinkSync('a.txt', join(one.folder, 'alias'))
    expect(changed(folder, await one.save())).toEqual(['A\talias'])
    await removeWorktree(one)
    expect(read(folder, 'node_modules/x.js')).toBe('x')
  })

  it('is whatever was written within asNotWork, until the worker changes it', async () => {
    const { folder, worker } = repository({ '.gitignore': 'dist/\n', 'lock.json': '1\n', 'a.txt': 'a\n' })
    const one = await worker()
    await one.save({ 'dist/before.txt': 'work\n' })
    const byCheck = { 'lock.json': '2\n', 'a.txt': null, 'junit.xml': 'x', 'notes.md': 'x', 'dist/bundle.js': 'x' }
    await asNotWork(await openWorktree(one), async () => write(one.folder, byCheck))
    expect((await one.save()).commit).toBe(one.start)

    const work = await one.save({ 'notes.md': 'edited\n', 'dist/after.txt': 'work\n' })
    expect(changed(folder, work)).toEqual(['A\tnotes.md'])
    const opened = await openWorktree(one)
    expect(await listIgnored(opened, work.untaken, 0)).toEqual(['dist/after.txt', 'dist/before.txt'])
    await keepIgnored(opened, work.untaken)
    expect(readdirSync(join(keptFolderOf(one), 'dist'))).toEqual(['after.txt', 'before.txt'])
  })
})

describe('a commit', () => {
  it('holds every kind of change, and the diff tells them apart', async () => {
    const long = 'a line that is long enough\n'.repeat(20)
    const { folder, worker } = repository({ 'old name.txt': long, 'gone.txt': 'x\n', file: 'f\n', 'dir/in': 'i\n' })
    const one = await worker()
    write(one.folder, { 'old name.txt': null, 'gone.txt': null, file: null, dir: null })
    writeFileSync(Buffer.concat([Buffer.from(`${one.folder}/`), Buffer.from([0xff])]), 'not UTF-8\n')
    const big = '0123456789\n'.repeat(100_000)
    const work = await one.save({ '新.txt': `${long}more\n`, 'file/in': '1\n', dir: '2\n', bin: '\0\x01', big })
    const checkoutGit = await openCheckout(one.checkout)

    const files = await changedFiles(checkoutGit, one.start, work.commit)
    expect(files.map(file => `${file.status} ${file.path} +${file.additions} -${file.deletions}`)).toEqual([
      'added big +100000 -0',
      'added bin +0 -0',
      'added dir +1 -0',
      'deleted dir/in +0 -1',
      'deleted file +0 -1',
      'added file/in +1 -0',
      'deleted gone.txt +0 -1',
      'renamed 新.txt +1 -0',
      'added \uFFFD +1 -0',
    ])
    expect(files.filter(file => file.binary || file.oldPath)).toMatchObject([
      { path: 'bin' },
      { oldPath: 'old name.txt' },
    ])
    const { patch, truncated } = await patchOf(checkoutGit, one.start, work.commit)
    expect([patch.includes('+more'), patch.includes('0123456789'), truncated]).toEqual([true, false, false])
    await one.merge(work)
    expect(git(folder, 'status', '--porcelain')).toBe('')

    const many = await one.save(Object.fromEntries([...'1234567'].map(name => [name, `${name.repeat(9e5)}\nend\n`])))
    const cut = await patchOf(checkoutGit, work.commit, many.commit)
    expect([cut.truncated, cut.patch.match(/^diff/gm).length, cut.patch.endsWith('+end\n')]).toEqual([true, 5, true])
  })

  it('runs nothing that the folder chooses, up to the merge and the removal', async () => {
    const { top, folder, worker } = repository({ 'a.txt': 'a\n', 'c.txt': '1\n2\n3\n4\n5\n' })
    const ran = join(top, 'ran')
    const script = `#!/bin/sh\necho "$0" >> ${ran}\ncat\n`
    const one = await worker()
    const two = await worker('Second')

    // A repository of the worker's own, with a file that its git would have to read again.
    const nested = join(one.folder, 'vendor')
    mkdirSync(nested)
    git(nested, 'init', '-q')
    commit(nested, { 'lib.txt': '1\n', '.gitattributes': '* filter=own\n' })
    write(nested, { 'lib.txt': '2\n' })
    for (const key of ['core.fsmonitor', 'filter.own.clean']) git(nested, 'config', key, join(one.folder, 'run.sh'))
    const hooks = ['pre-commit', 'post-commit', 'post-merge', 'post-index-change', 'reference-transaction']
    write(
      one.folder,
      Object.fromEntries(['run.sh', ...hooks.map(hook => `hooks/${hook}`)].map(path => [path, script])),
      0o755,
    )
    write(one.folder, { '.git': `gitdir: ${nested}/.git\n`, '.gitattributes': '* filter=x diff=x merge=x\n' })
    commit(folder, { 'b.txt': 'b\n' })
    // The person's own config names programs by relative paths, as Husky does.
    const programs = [
      'core.fsmonitor',
      'filter.x.clean',
      'filter.x.smudge',
      'diff.x.textconv',
      'diff.x.command',
      'merge.x.driver',
    ]
    for (const key of programs) git(folder, 'config', key, './run.sh')
    git(folder, 'config', 'filter.x.required', 'true')
    git(folder, 'config', 'core.hooksPath', 'hooks')

    const work = await one.save({ 'a.txt': 'new\n', 'c.txt': 'one\n2\n3\n4\n5\n' })
    await one.merge(work)
    const other = await two.save({ 'c.txt': '1\n2\n3\n4\nfive\n' })
    const { commit: merged } = await two.merge(other)
    await two.moveTo(merged)
    const { patch } = await patchOf(await openCheckout(one.checkout), one.start, work.commit)
    expect(read(one.folder, '.git')).toBe(`gitdir: ${gitDirOf(one)}\n`)
    await removeWorktree(one)

    expect(existsSync(ran)).toBe(false)
    expect(patch).toContain('+new')
    expect([read(folder, 'vendor/lib.txt'), read(folder, 'c.txt')]).toEqual(['2\n', 'one\n2\n3\n4\nfive\n'])
    await expect(worker('Third')).rejects.toMatchObject(refused(/filter "x".*runs a file of the repository/))
    git(folder, 'add', '-A')
    expect(existsSync(ran), 'plain git does run them').toBe(true)
  })

  it('writes and reads nothing behind a link', async () => {
    const { top, folder, worker } = repository({ 'app/a.txt': 'a\n', 'lib/b.txt': 'b\n' })
    const outside = join(top, 'outside')
    write(outside, { 'b.txt': 'private\n' })
    const parent = await worker('Parent')
    const child = await worker('Child', join(folder, 'app'))
    write(parent.folder, { app: null, lib: null, '.git': null })
    for (const name of ['app', 'lib']) symlinkSync(outside, join(parent.folder, name))
    symlinkSync(join(outside, 'b.txt'), join(parent.folder, '.git'))

    const work = await parent.save()
    expect(changed(folder, work)).toEqual(['A\tapp', 'D\tapp/a.txt', 'A\tlib', 'D\tlib/b.txt'])
    await child.moveTo(work.commit)
    expect(lstatSync(cwdOf(child)).isDirectory()).toBe(true)
    await parent.moveTo(parent.start)
    rmSync(child.folder, { recursive: true })
    symlinkSync(outside, child.folder)
    await child.save()
    await removeWorktree(child)
    expect([readdirSync(outside), read(outside, 'b.txt')]).toEqual([['b.txt'], 'private\n'])
  })
})

describe('a broken worktree', () => {
  it('comes back from its branch after it was deleted by hand, with what was written since', async () => {
    const { folder, worker } = repository()
    const one = await worker()
    const work = await one.save({ 'a.txt': 'kept\n' })
    rmSync(one.folder, { recursive: true })
    expect(await one.save()).toEqual(work)
    git(folder, 'worktree', 'remove', '--force', one.folder)
    expect(changed(folder, await one.save({ 'c.txt': 'late\n' }))).toEqual(['M\ta.txt', 'A\tc.txt'])
    expect(git(one.folder, 'status', '--porcelain', '--branch')).toBe('## hive/worker')

    rmSync(one.folder, { recursive: true })
    await removeWorktree(one)
    await removeWorktree(one)
    expect([git(folder, 'branch'), git(folder, 'worktree', 'list').split('\n').length]).toEqual(['* main', 1])
  })

  it('commits again after a kill left locks, and finishes a move', async () => {
    const { folder, worker } = repository()
    const one = await worker()
    const tip = commit(folder, { 'a.txt': 'moved\n', 'b.txt': 'moved\n' })
    write(gitDirOf(one), {
      'session-hive-index.lock': '',
      'HEAD.lock': '',
      'session-hive-move': JSON.stringify({ commit: tip, recorded: tip, base: tip }),
    })
    write(folder, { '.git/refs/heads/hive/worker.lock': '' })
    write(one.folder, { 'a.txt': 'mov' })
    await unlockWorktree(one)
    expect((await one.save({}, tip)).commit).toBe(tip)
    expect(changed(folder, await one.save({ 'c.txt': 'c\n' }, tip))).toEqual(['A\tc.txt'])
  })
})
