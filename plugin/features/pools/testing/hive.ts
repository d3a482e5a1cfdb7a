// The test hive of the core, with pools, dependencies and slots plugged in as the product has them.

import { HiveError } from '../../../../lib/contract/errors.ts'
import { isAgentId } from '../../../../lib/contract/vocabulary.ts'
import { TestHive } from '../../../core/testing/hive.ts'
import { createDependencies } from '../../dependencies/index.ts'
import { createMoney } from '../../money/index.ts'
import { createSlots } from '../../slots/index.ts'
import { withPools } from '../directory.ts'
import { createPools } from '../index.ts'
import { createTemporary } from '../temporary.ts'

/** `hive.made` holds what each fresh session was made from. Their ids are `fresh-1`, `fresh-2` and so on. */
export function poolHive(config = {}, feature = {}) {
  const made = []
  const archived = new Set()
  const plugIn = hive => {
    const { engine, ledger, transport } = hive
    const sessions = {
      ...engine.directory,
      get: id => ({ archived: archived.has(id), kind: isAgentId(id) ? 'agent' : 'session' }),
      check: async ({ cwd }) => cwd,
      crossingsInto: async () => hive.crossings,
      async resolve(name) {
        if (/^pool:|-[0-9a-f]{6}$/.test(name) && !made.some(({ title }) => title === name))
          throw new HiveError('TARGET_NOT_FOUND', name)
        if (archived.has(name)) throw new HiveError('TARGET_UNAVAILABLE', name)
        return { id: made.find(({ title }) => title === name)?.id ?? name }
      },
      async create(spec) {
        const id = `fresh-${made.length + 1}`
        made.push({ ...spec, id })
        await hive.whileCreating?.()
        return { id }
      },
      async archive(sessionId) {
        archived.add(sessionId)
        transport.tell({ type: 'session-changed', sessionId, facts: { archived: true } })
      },
    }
    Object.assign(engine.directory, withPools(sessions, ledger))
    engine.use(feature)
    if (config.prices)
      hive.money = createMoney({ ...hive, sessions: { ...sessions, providerOf() {}, onShow() {}, announce() {} } })
    const dependencies = createDependencies({ engine })
    const temporary = createTemporary({ engine, sessions })
    const pools = createPools({ engine, sessions, temporary })
    createSlots({ engine })
    Object.assign(hive, { made, archived, sessions, dependencies, temporary, pools })
  }
  return new TestHive(config, { plugIn })
}

/** Sends the texts as one chain, and gives the relays' ids. */
export const launchAll = async (hive, to, texts, more = {}) =>
  (await hive.do('launch', { to: texts.map((_, index) => [to].flat()[index] ?? to), texts, ...more })).map(
    ({ id }) => id,
  )

export async function finish(session, reply = 'Done') {
  const text = await session.next()
  await session.say(reply)
  return text
}
