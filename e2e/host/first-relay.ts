import { ask } from '../relays/helpers.ts'
import { expect, type TestHost } from '../support/index.ts'

/** One session asks another through the real tool, and is woken by the reply. */
export async function runRelay(host: TestHost) {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script('There are 42.')
  await lead.run(ask(worker, 'Count the tests'))
  await lead.shown('There are 42.')
  await lead.turnsEnded(2)
  expect((await host.api.listRelays({ to: worker.id })).items).toMatchObject([{ state: 'replied' }])
  return [lead, worker]
}
