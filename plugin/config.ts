export { Config } from '../lib/contract/config.ts'
