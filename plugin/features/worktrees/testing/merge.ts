import { repairCheckout } from '../git/advance.ts'
import { completeMerge, tryMerge } from '../git/merge.ts'
import { findBranch, openCheckout } from '../git/repository.ts'

/** Merges changes into `main`. It imports nothing of Vitest, so that a process of its own can run it. */
export async function merge(checkout, steps) {
  await repairCheckout(checkout)
  const git = await openCheckout(checkout)
  const request = { checkout, into: await findBranch(git, 'main'), steps }
  const trial = await tryMerge(git, request)
  await completeMerge(git, request, trial)
  return { commit: trial.commit }
}
