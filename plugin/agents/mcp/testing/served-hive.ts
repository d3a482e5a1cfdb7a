import { onTestFinished } from 'vitest'
import { TestHive } from '../../../core/testing/hive.ts'
import { createHttp } from '../../../doors/http/index.ts'
import { listen } from '../../../doors/http/testing/server.ts'

/** A test hive behind the real HTTP door. */
export async function servedHive(config, options) {
  const hive = new TestHive(config, options)
  const access = { login: null, trustedHosts: () => [] }
  const health = async () => ({ version: '0.0.0' })
  const { handler } = createHttp({ hive, config: hive.config, report: hive.report, health, access, outDir: '' })
  const url = await listen(handler)
  onTestFinished(() => hive.dispose())
  return { hive, url }
}
