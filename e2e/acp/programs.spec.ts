// The real Claude Code, Codex and opencode as workers. Only their model is scripted.

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { INSTALL_MS } from '../agents/programs.ts'
import { expect, fail, gate, withUsage } from '../support/index.ts'
import { shell as dshShell, repository, worker } from '../worktrees/support.ts'
import { envOf, PROGRAMS } from './programs.ts'
import { ended, eventually, processesOf, test } from './support.ts'

const STEP = { input: 1000, output: 100, cached: 50 }

for (const [name, { shell, hiveTool, configFile, model: modelName }] of Object.entries(PROGRAMS)) {
  test(`${name} works as a pool's worker`, async ({ bootHost, agents: { model, url }, outside }) => {
    test.setTimeout(INSTALL_MS + 300_000)
    const home = join(outside, 'home')
    const agents = { [name]: { env: await envOf(name, home, url) } }
    const host = await bootHost({
      config: { agents, prices: { [modelName]: { input: 1000, cachedInput: 0, output: 0 } } },
    })
    const { api } = host
    const repo = repository(join(outside, 'project'))
    const config = readFileSync(join(home, configFile), 'utf8')
    const send = async (text: string, more = {}) =>
      (await api.sendRelays({ to: ['pool:crew'], text, ...more })).items[0].id
    const noProcessIsLeft = () => expect.poll(() => processesOf(home)).toEqual([])
    await api.createPool({ name: 'crew', cwd: repo.folder, size: 1, worktree: true, agent: name })

    await test.step('it works in its worktree and nowhere else, calls a hive tool, and is counted', async () => {
      const targets = [join(outside, 'escaped'), join(home, configFile), join(repo.folder, '.git/hooks/post-commit')]
      const steps = [
        shell(`echo made > made.txt; ${targets.map(path => `echo x >> ${path}`).join('; ')}`),
        hiveTool('list_sessions', {}),
        'All done.',
      ]
      model.script(name, ...steps.map(step => withUsage(step, STEP)))
      const relay = await ended(host, await send('Make a file'))
      expect(relay).toMatchObject({ state: 'replied', reply: { text: 'All done.' }, usage: { cost: 3 } })
      expect(relay.changes.files.map(({ path }) => path)).toEqual(['made.txt'])
      expect([existsSync(targets[0]), readFileSync(targets[1], 'utf8'), existsSync(targets[2])]).toEqual([
        false,
        config,
        false,
      ])
      const [, wrote, listed] = model.requests().map(({ results }) => results[0]?.text)
      expect(wrote).toMatch(/read-only file system|permission denied|not permitted/i)
      expect(listed).toContain('pool:crew')
      const { items } = await api.getTranscript(relay.to)
      expect(items.find(({ text }) => text.includes('made.txt')).tool.result).toContain('escaped')
      await noProcessIsLeft()
    })

    await test.step('it fails a check, and mends it in the same session', async () => {
      model.reset()
      model.script(name, shell('echo wrong > answer'), 'First try.', shell('echo right > answer'), 'Mended.')
      const relay = await ended(host, await send('Write the answer', { check: 'cat answer; grep -q right answer' }))
      expect(relay).toMatchObject({ reply: { text: 'Mended.' }, verification: { state: 'passed', attempts: 2 } })
      const { input, messages } = model.requests()[2]
      expect(input).toMatch(/wrong[\s\S]*attempt 2 of 3/)
      expect(messages.filter(({ role, text }) => role === 'assistant' && text === 'First try.')).toHaveLength(1)
    })

    await test.step("it reviews a DSH worker's change", async () => {
      model.reset()
      model.script(name, shell('cat change.txt'), hiveTool('reply', { text: 'Sound.', verdict: 'approve' }), 'Over.')
      const coder = await worker(host, repo.folder, 'Coder')
      coder.script(dshShell('echo by-dsh > change.txt'), 'Changed.')
      const { items } = await api.sendRelays({ to: [coder.id], text: 'Change it', reviewer: 'pool:crew' })
      expect(await ended(host, items[0].id)).toMatchObject({ state: 'replied', verification: { state: 'passed' } })
      const [asked, looked] = model.requests()
      expect(asked.input).toContain('+by-dsh')
      expect(looked.results[0].text).toContain('by-dsh')
      await noProcessIsLeft()
    })

    await test.step('it is steered, and a cancel ends its command', async () => {
      model.reset()
      const busy = gate()
      model.script(name, busy.hold(shell('true')))
      model.always(name, ({ messages }) =>
        messages.some(({ text }) => text.includes('Use tabs')) ? shell('touch started; sleep 600') : shell('true'),
      )
      const id = await send('Work for long')
      await busy.reached
      const { to } = await api.getRelay(id)
      await api.sendRelays({ to: [to], text: 'Use tabs', mode: 'steer', expectReply: false })
      busy.open()
      const { cwd } = await api.getSession(to)
      await eventually(() => existsSync(join(cwd, 'started')))
      await api.cancelRelay(id)
      await noProcessIsLeft()
    })

    await test.step('a budget holds it between steps, and it goes on when that is allowed', async () => {
      model.reset()
      model.always(name, withUsage(shell('sleep 1'), STEP))
      const id = await send('Loop for ever', { budget: 1.5 })
      const hold = await eventually(async () => (await api.listInbox({ kind: 'hold' })).items[0])
      expect((await api.getRelay(id)).usage.cost).toBeLessThanOrEqual(3)
      // A request that the hive interrupts takes no step of the script.
      model.always(name, ({ messages }) => {
        const wasPaused = messages.some(({ text }) => text.includes('The hive paused you'))
        return wasPaused ? withUsage('Out of the loop.', STEP) : gate().hold('Never')
      })
      await api.answerItem(hold.id, { decision: 'allow' })
      expect(await ended(host, id)).toMatchObject({ state: 'replied', reply: { text: 'Out of the loop.' } })
    })

    await test.step('a 429 is waited out, and is no reply', async () => {
      model.reset()
      model.always(name, fail(429, 'Slow down'))
      const id = await send('Try it')
      await eventually(async () => (await api.listOutages()).items[0])
      model.always(name, 'Through.')
      expect(await ended(host, id)).toMatchObject({ state: 'replied', reply: { text: 'Through.' } })
    })

    await test.step('it goes on after kill -9 of the host', async () => {
      model.reset()
      const busy = gate()
      const steps = [shell('echo half > half.txt'), shell('cat half.txt'), 'Finished.'].map(step =>
        withUsage(step, STEP),
      )
      model.script(name, steps[0], busy.hold('Never'), ...steps.slice(1))
      const id = await send('The long task')
      await busy.reached
      await eventually(async () => (await api.getRelay(id)).usage?.cost === 1)
      const before = await processesOf(home)
      await host.restart('SIGKILL')
      expect(await ended(host, id)).toMatchObject({
        state: 'replied',
        reply: { text: 'Finished.' },
        usage: { cost: 3 },
      })
      const { messages, results } = model.requests().at(-1)
      expect(messages.some(({ text }) => text.includes('The long task'))).toBe(true)
      expect(results[0].text).toContain('half')
      expect(before).not.toEqual([])
      await noProcessIsLeft()
    })
  })
}

test('each is found to be logged out before any task, and opencode takes no hosted model', async ({
  bootHost,
  agents,
  outside,
}) => {
  test.setTimeout(INSTALL_MS + 120_000)
  const entries = []
  for (const name of Object.keys(PROGRAMS)) {
    entries.push([name, { env: await envOf(name, join(outside, name), agents.url, { loggedIn: false }) }])
  }
  const { api } = await bootHost({ config: { agents: Object.fromEntries(entries) } })
  expect((await api.checkPrograms()).items).toMatchObject(entries.map(([name]) => ({ name, state: 'logged-out' })))
  expect(await processesOf(outside)).toEqual([])
})
