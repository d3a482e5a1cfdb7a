export { Overview as default } from '@/components/sessions/overview.tsx'
