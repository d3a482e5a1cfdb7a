export { PoolsPage as default } from '@/components/pools/pools-page.tsx'
