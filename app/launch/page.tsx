export { LauncherPage as default } from '@/components/launcher/launcher-page.tsx'
