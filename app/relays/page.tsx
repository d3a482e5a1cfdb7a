export { HistoryPage as default } from '@/components/relays/history/history-page.tsx'
