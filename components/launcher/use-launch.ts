import { useRouter } from 'next/navigation'
import type { Relay } from '@/lib/contract/relays.ts'
import { routes } from '@/lib/view/routes.ts'

/** The name of the launcher's draft. */
export const LAUNCH = 'launch'

/** Goes to the replies of what was just launched. */
export function useShowLaunch(): (sent: { items: Relay[] }) => void {
  const router = useRouter()
  return ({ items: [first] }) => first && router.push(routes.launch(first.chainId))
}
