// A session's state folder: what its program keeps between turns, with the person's config and login linked in.

import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, glob, mkdir, rename, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Setup } from './profiles/profile.ts'

const templateOf = (state: string, agent: string): string => join(dirname(state), `template-${agent}`)

/**
 * Keeps what the program set up in a start with no task, so that later sessions begin sooner. Call it only for such a
 * start, and once its program has ended: what a worker could write must never reach another.
 */
export async function keepAsTemplate(state: string, agent: string, { reusable }: Setup): Promise<void> {
  const template = templateOf(state, agent)
  if (!reusable || existsSync(template)) return
  const draft = join(state, 'template')
  for (const name of await Array.fromAsync(glob(reusable, { cwd: state }))) {
    await mkdir(dirname(join(draft, name)), { recursive: true })
    await rename(join(state, name), join(draft, name))
  }
  // It fails where there was nothing to keep, or another start was quicker.
  await rename(draft, template).catch(() => {})
}

/** It is filled only once. After that the agent may have put links in it, through which the host must not write. */
export async function makeState(state: string, agent: string, { links = {}, files = {}, login }: Setup): Promise<void> {
  if (existsSync(state)) return
  const draft = `${state}-${randomUUID()}`
  const pathOf = async (name: string): Promise<string> => {
    await mkdir(dirname(join(draft, name)), { recursive: true })
    return join(draft, name)
  }
  await mkdir(join(draft, 'tmp'), { recursive: true, mode: 0o700 })
  const template = templateOf(state, agent)
  if (existsSync(template)) await cp(template, draft, { recursive: true })
  for (const [name, target] of Object.entries(links)) {
    const path = await pathOf(name)
    if (existsSync(target)) await symlink(target, path)
  }
  // Linked even where it is missing, as the person may log in later.
  if (login?.link) await symlink(login.path, await pathOf(login.link))
  for (const [name, text] of Object.entries(files)) {
    if (!existsSync(join(draft, name))) await writeFile(await pathOf(name), text)
  }
  await rename(draft, state)
}
