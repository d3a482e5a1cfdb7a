import { TestHive } from '../../../core/testing/hive.ts'

export { finish, launchAll } from '../../../core/testing/hive.ts'

export const poolHive = (config = {}, feature = {}) =>
  new TestHive(config, { plugIn: ({ engine }) => engine.use(feature) })
