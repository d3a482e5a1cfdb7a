// A started agent from the dashboard and the command, in DSH's real sandbox. The agent is the scripted one.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { scriptedAgent } from '../../demo/agent/index.ts'
import { call, expect, gate, together, withUsage } from '../support/index.ts'
import { ended, eventually, test } from './support.ts'

test('a pool of another agent is made, watched, approved and accounted for', { tag: '@main' }, async ({
  bootHost,
  agents,
  outside,
  page,
}) => {
  const config = {
    agents: { bot: scriptedAgent(agents.url, 'bot'), claude: { env: { PATH: outside } } },
    prices: { scripted: { input: 1000, output: 0 } },
  }
  const host = await bootHost({ config })
  const { api } = host

  await page.goto(`${host.url}/hive/pools/`)
  await page.getByRole('button', { name: 'New pool' }).first().click()
  const form = page.getByRole('dialog')
  await form.getByRole('textbox', { name: 'Name' }).fill('crew')
  await form.getByLabel('Folder', { exact: true }).fill(host.workspace())
  await form.getByRole('combobox', { name: 'Agent' }).selectOption({ label: 'claude (not installed)' })
  await form.getByRole('button', { name: 'Create' }).click()
  await expect(form).toContainText('npm install -g @agentclientprotocol/claude-agent-acp')
  await form.getByRole('combobox', { name: 'Agent' }).selectOption('bot')
  await form.getByRole('button', { name: 'Create' }).click()
  await expect(page.getByRole('article', { name: 'crew' })).toContainText('bot')

  const busy = gate()
  const command = `touch inside ${join(outside, 'escaped')}; curl -s -X DELETE ${host.url}/hive/api/v1/pools/crew`
  const steps = [together('I will make the file.', call('ask', { why: 'Write two files', command })), 'Made one.']
  const [first, last] = steps.map(step => withUsage(step, { input: 1000, output: 10 }))
  agents.model.script('bot', first, busy.hold(last))
  const [{ id }] = (await api.sendRelays({ to: ['pool:crew'], text: 'Make a file' })).items
  const approval = await eventually(async () => (await api.listInbox({ kind: 'approval' })).items[0])
  await page.goto(`${host.url}/hive/session/?id=${approval.sessionId}`)
  await expect(page.getByText('I will make the file.').first()).toBeVisible()
  await api.answerItem(approval.id, { decision: 'allow' })
  await busy.reached
  expect([existsSync(join(host.workspace(), 'inside')), existsSync(join(outside, 'escaped'))]).toEqual([true, false])
  expect(agents.model.requests().at(-1).results[0].text).toContain('FORBIDDEN')
  busy.open()
  await expect(page.getByText('Made one.').first()).toBeVisible()
  expect(await ended(host, id)).toMatchObject({ agentName: 'bot', usage: { cost: 2 } })

  await page.goto(`${host.url}/hive/report/`)
  await expect(page.getByRole('figure', { name: 'By agent' })).toContainText(/bot\s*\$2\.00/)
  await page.goto(`${host.url}/hive/graph/`)
  await expect(page.getByRole('button', { name: /· bot/ })).toBeVisible()
})
