import { useSyncExternalStore } from 'react'
import { useStored } from './use-stored.ts'

export const THEME_CHOICES = ['system', 'light', 'dark'] as const
type ThemeChoice = (typeof THEME_CHOICES)[number]

const systemDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)')

function onSystemChange(listener: () => void): () => void {
  const query = systemDark()
  query.addEventListener('change', listener)
  return () => query.removeEventListener('change', listener)
}

export function useTheme(): { theme: 'light' | 'dark'; choice: ThemeChoice; choose(choice: ThemeChoice): void } {
  const [choice, choose] = useStored<ThemeChoice>('theme', 'system')
  const dark = useSyncExternalStore(onSystemChange, () => systemDark().matches)
  const system = dark ? 'dark' : 'light'
  return { theme: choice === 'light' || choice === 'dark' ? choice : system, choice, choose }
}
