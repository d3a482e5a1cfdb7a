import { CONFORMANCE } from '../../plugin/core/testing/conformance.ts'
import { eventually, test } from '../support/index.ts'
import { adapterOf, PROBED, told } from './probe.ts'

test.use({ hostOptions: PROBED })

/** A real session whose model waits for the test before each answer. */
async function participantIn(host) {
  const session = await host.session('Member')
  const asked = []
  let turns = 0
  session.always(request => new Promise(answer => asked.push({ input: request.input, answer })))
  const take = async () =>
    (
      await eventually(
        () => asked[turns],
        () => 'The model was not asked',
      )
    ).input
  return {
    id: session.id,
    take,
    occupy: () => session.prompt('Keep busy').then(take),
    async finish(text) {
      asked[turns++].answer(text)
      await told(host, session, 'turn-ended', turns)
    },
  }
}

for (const [name, check] of Object.entries(CONFORMANCE)) {
  test(`DSH as a kind of agent: ${name}`, async ({ host }) => {
    const kind = adapterOf(host)
    await check({ kind, told: kind.told, participant: () => participantIn(host) })
  })
}
