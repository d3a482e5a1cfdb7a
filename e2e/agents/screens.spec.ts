import { connectAgent } from '../../demo/host/agent-client.ts'
import { jsonOf, runCommand } from '../cli/support.ts'
import { expect } from '../support/index.ts'
import { give, test } from './support.ts'

const TOKEN = /hive_agent_[0-9a-f]+/

test('a person adds an agent in the dashboard, sees it listen and work, and revokes it', async ({
  host,
  api,
  page,
}) => {
  await page.goto(`${host.url}/hive/`)
  await page.getByRole('link', { name: 'Outside agents' }).click()
  await page.getByRole('button', { name: 'Add agent' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name').fill('Claude <b>审阅</b>')
  await dialog.getByLabel('Folder').fill('nowhere')
  await dialog.getByRole('button', { name: 'Add agent' }).click()
  await expect(dialog).toContainText('“nowhere” is not a full path')
  await dialog.getByLabel('Folder').fill(host.workspace())
  await dialog.getByRole('button', { name: 'Add agent' }).click()

  const snippet = dialog.locator('pre').first()
  await snippet.waitFor()
  await page.mouse.click(5, 5)
  await expect(snippet).toContainText(`claude mcp add --transport http hive "${host.url}/hive/mcp"`)
  await dialog.getByRole('radio', { name: 'Codex' }).check()
  await expect(snippet).toContainText('[mcp_servers.hive]')
  const [token] = (await snippet.innerText()).match(TOKEN)
  await dialog.getByRole('button', { name: 'Done' }).click()
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(token)

  const row = page.getByRole('listitem').filter({ hasText: 'Claude <b>审阅</b>' })
  await expect(row).toContainText(/Offline.*Never heard from/)
  const agent = await connectAgent(host.url, token)
  const mail = agent.nextMail()
  await expect(row).toContainText(/Listening.*Last heard from/)
  const task = await give(api, 'claude <b>审阅</b>', 'Review the diff')
  await mail
  await expect(row).toContainText('Has a task')

  await row.getByRole('link').click()
  await expect(page).toHaveURL(/\/session\//)
  await expect(page.getByText('Last heard from')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Jump to session' })).toHaveCount(0)
  await page.goBack()
  await row.getByRole('button', { name: /Revoke/ }).click()
  await dialog.getByRole('button', { name: 'Revoke' }).click()
  await expect(page.getByText('No outside agents yet')).toBeVisible()
  expect((await api.getRelay(task.id)).state).toBe('failed')
  await expect(agent.nextMail()).rejects.toThrow(/revoked/)
})

test('the command adds, lists and revokes an agent, though not from the shell of a session', async ({ host }) => {
  const add = ['agent', 'add', 'Codex', '--cwd', host.workspace(), '--role', 'Reviews']
  const { id: shell } = await host.session('Worker')
  expect(await runCommand(host, add, { env: { DSH_SESSION_ID: shell } })).toMatchObject({ code: 1, stdout: '' })

  const { stdout } = await runCommand(host, add)
  for (const part of ['claude mcp add', '[mcp_servers.hive]', '"type": "remote"']) expect(stdout).toContain(part)
  expect((await runCommand(host, add)).stderr).toContain('already')
  expect((await runCommand(host, ['agent'])).stdout).toMatch(/Codex +no +never/)
  await connectAgent(host.url, stdout.match(TOKEN)[0])
  const { items } = await jsonOf(host, ['agent', 'list'])
  expect(items).toMatchObject([{ name: 'Codex', role: 'Reviews', lastHeardAt: expect.any(Number) }])

  expect((await runCommand(host, ['agent', 'revoke', ' codex'])).code).toBe(0)
  expect(await runCommand(host, ['agent', 'revoke', 'Codex'])).toMatchObject({ code: 1 })
})
