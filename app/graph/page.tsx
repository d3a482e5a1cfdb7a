export { GraphPage as default } from '@/components/graph/graph-page.tsx'
