import type { LoopTrace } from './plugins/probe.ts'

export interface LongestBlocks {
  /** The longest block of the event loop, whoever caused it. */
  anyMs: number
  /** The most time within one block that was spent with our code on the stack. */
  oursMs: number
}

export function longestBlocks({ blocks, profile }: LoopTrace, isOurs: (url: string) => boolean): LongestBlocks {
  const nodes = new Map(profile.nodes.map(node => [node.id, node]))
  const underOurs = new Set(profile.nodes.filter(node => isOurs(node.callFrame.url)).map(node => node.id))
  // A set's iterator also visits what is added meanwhile, so this reaches every descendant.
  for (const id of underOurs) for (const child of nodes.get(id)?.children ?? []) underOurs.add(child)

  let clock = profile.startTime
  const ourSlices = (profile.samples ?? []).flatMap((id, index) => {
    const start = clock
    clock += profile.timeDeltas?.[index] ?? 0
    return underOurs.has(id) ? [{ start, end: clock }] : []
  })
  const ourTime = blocks.map(block =>
    ourSlices.reduce(
      (sum, slice) => sum + Math.max(0, Math.min(slice.end, block.end) - Math.max(slice.start, block.start)),
      0,
    ),
  )
  return {
    anyMs: Math.max(0, ...blocks.map(({ start, end }) => end - start)) / 1000,
    oursMs: Math.max(0, ...ourTime) / 1000,
  }
}
