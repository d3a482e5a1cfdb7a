export { ChainPage as default } from '@/components/relays/chain/chain-page.tsx'
