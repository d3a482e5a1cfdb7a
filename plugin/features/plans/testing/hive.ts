export { poolHive as planHive } from '../../pools/testing/hive.ts'
