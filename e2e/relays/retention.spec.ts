import { expect, gate, test } from '../support/index.ts'
import { ask, relay } from './helpers.ts'

const TWO_SECONDS = 2 / (24 * 60 * 60)

test('retentionDays removes a chain that ended, and keeps an older one until it ends too', async ({ bootHost }) => {
  const host = await bootHost({ config: { retentionDays: TWO_SECONDS } })
  const [patient, slow, lead, quick] = await host.sessions('Patient', 'Slow', 'Lead', 'Quick')
  const work = gate()
  slow.script(work.hold('Slow result.'))
  quick.script('Quick result.')
  await patient.run(ask(slow, 'Slow task'))
  await relay(host, slow, 'Slow task', 'working')
  await lead.run(ask(quick, 'Quick task'))
  await lead.shown('Quick result.')

  const tasks = async () => (await host.api.listRelays({})).items.map(({ text }) => text)
  await expect.poll(tasks).toEqual(['Slow task'])

  work.open()
  await patient.shown('Slow result.')
  await expect.poll(tasks).toEqual([])
})
