// The test hive with pools, money and plans plugged in as the product has them.

import { createMoney } from '../../money/index.ts'
import { poolHive } from '../../pools/testing/hive.ts'
import { scriptNames } from '../../scripts/index.ts'
import { createPlans } from '../index.ts'

export function planHive(config = {}) {
  const hive = poolHive(config)
  const plugInPools = hive.plugIn
  const plugInPlans = () => {
    const { engine, ledger, pools } = hive
    const sessions = { ...hive.sessions, providerOf() {}, onShow() {}, announce() {} }
    hive.plans = createPlans({ engine, pools, money: createMoney({ engine, ledger, config: hive.config, sessions }) })
    engine.use(scriptNames)
  }
  plugInPlans()
  hive.plugIn = () => {
    plugInPools(hive)
    plugInPlans()
  }
  hive.run = async plan => {
    const run = await hive.plans.run(plan)
    await hive.settle()
    return run
  }
  return hive
}
