import { hierarchy, tree } from 'd3-hierarchy'
import type { Card } from './graph-folds.ts'

export type Box = { x: number; y: number; height: number }
export type Layout = ReadonlyMap<string, Box>

export const CARD_WIDTH = 216
const CELLS_PER_ROW = 7
export const MAX_CELLS = CELLS_PER_ROW * 8
const CARD_HEIGHT = 48
const CELL_PITCH = 28
const COLUMN_PITCH = CARD_WIDTH + 116
const GAP = 14
const TREE_GAP = 36
const SCREEN = { width: 1200, height: 740 }
/** A taller tree cannot be read whole on a laptop's screen. */
const TALLEST_TREE = 1000

function heightOf(card: Card): number {
  if (!card.folded) return CARD_HEIGHT
  return CARD_HEIGHT + 6 + Math.ceil(Math.min(card.sessions.length, MAX_CELLS) / CELLS_PER_ROW) * CELL_PITCH
}

type Tree = { boxes: [string, Box][]; width: number; height: number }
type Children = ReadonlyMap<string | null, Card[]>

/** From left to right, with its top left corner at the origin. */
function tidyTree(root: Card, children: Children): Tree {
  const nodes = tree<Card>()
    .nodeSize([1, COLUMN_PITCH])
    .separation((a, b) => (heightOf(a.data) + heightOf(b.data)) / 2 + (a.parent === b.parent ? GAP : GAP * 2))(
      hierarchy(root, card => children.get(card.id)),
    )
    .descendants()
  const top = Math.min(...nodes.map(node => node.x - heightOf(node.data) / 2))
  const boxes = nodes.map(({ data, x, y }): [string, Box] => {
    const height = heightOf(data)
    return [data.id, { x: y, y: Math.round(x - height / 2 - top), height }]
  })
  return {
    boxes,
    width: Math.max(...boxes.map(([, box]) => box.x)) + COLUMN_PITCH,
    height: Math.max(...boxes.map(([, box]) => box.y + box.height)) + TREE_GAP,
  }
}

/** Stacks the trees, and begins a new stack to the right where one has grown tall enough. */
function stack(trees: readonly Tree[], tallEnough: number): Tree {
  const all: Tree = { boxes: [], width: 0, height: 0 }
  let [x, y] = [0, 0]
  for (const { boxes, width, height } of trees) {
    if (y > 0 && y + height / 2 > tallEnough) [x, y] = [all.width, 0]
    for (const [id, box] of boxes) all.boxes.push([id, { ...box, x: box.x + x, y: box.y + y }])
    y += height
    all.width = Math.max(all.width, x + width)
    all.height = Math.max(all.height, y)
  }
  return all
}

/** In as many stacks as suit the shape of a screen. */
function pack(trees: readonly Tree[], widthBeside = 0): Tree {
  const height = trees.reduce((sum, each) => sum + each.height, 0)
  const screensFor = (packed: Tree): number =>
    Math.max(1, (widthBeside + packed.width) / SCREEN.width, packed.height / SCREEN.height)
  return [1, 2, 3, 4, 6]
    .map(stacks => stack(trees, height / stacks))
    .reduce((best, next) => (screensFor(next) < screensFor(best) ? next : best))
}

/** A tree that is too tall has its root in the top left corner, and its branches in stacks side by side. */
function treeOf(root: Card, children: Children): Tree {
  const whole = tidyTree(root, children)
  if (whole.height <= TALLEST_TREE) return whole
  const branches = (children.get(root.id) ?? []).map(child => tidyTree(child, children))
  const { boxes, width, height } = pack(branches, COLUMN_PITCH)
  if (width <= Math.max(...branches.map(branch => branch.width))) return whole
  return {
    boxes: [
      [root.id, { x: 0, y: 0, height: heightOf(root) }],
      ...boxes.map(([id, box]): [string, Box] => [id, { ...box, x: box.x + COLUMN_PITCH, y: box.y + CARD_HEIGHT }]),
    ],
    width: width + COLUMN_PITCH,
    height: height + CARD_HEIGHT,
  }
}

/** The sessions of a tree that are not at rest. */
function countBusy(card: Card, children: Children): number {
  const own = card.sessions.filter(({ status }) => status !== 'idle' && status !== 'cold').length
  return (children.get(card.id) ?? []).reduce((sum, child) => sum + countBusy(child, children), own)
}

/** The free place in the box's column that is nearest to it; below, where two are equally near. */
function nearestFree(wanted: Box, layout: Layout): Box {
  const column = [...layout.values()].filter(box => box.x === wanted.x)
  const isFree = (y: number): boolean =>
    column.every(box => y >= box.y + box.height + GAP / 2 || y + wanted.height + GAP / 2 <= box.y)
  const y = [
    wanted.y,
    ...column.map(box => box.y + box.height + GAP),
    ...column.map(box => box.y - wanted.height - GAP),
  ]
    .sort((a, b) => Math.abs(a - wanted.y) - Math.abs(b - wanted.y))
    .find(isFree)
  return { ...wanted, y: y ?? wanted.y }
}

/**
 * Places the cards. Those that `before` has stay where they are, except for a fold that has outgrown its place.
 * A new card goes next to its parent, and a new tree below all the rest.
 */
export function layOut(cards: readonly Card[], before: Layout): Layout {
  const layout = new Map<string, Box>()
  for (const card of cards) {
    const box = before.get(card.id)
    if (box?.height === heightOf(card)) layout.set(card.id, box)
  }
  const children: Children = Map.groupBy(cards, card => card.parentId)

  function placeBranch(card: Card, beside: Box): void {
    const height = heightOf(card)
    const wanted = before.get(card.id) ?? { x: beside.x, y: beside.y + (beside.height - height) / 2 }
    const box = layout.get(card.id) ?? nearestFree({ ...wanted, height }, layout)
    layout.set(card.id, box)
    for (const child of children.get(card.id) ?? []) placeBranch(child, { ...box, x: box.x + COLUMN_PITCH })
  }

  /** Where a tree's root would stand, if any card of the tree already has a place. */
  function anchorOf(card: Card): Box | undefined {
    const below = (): Box | undefined => children.get(card.id)?.map(anchorOf).find(Boolean)
    const box = before.get(card.id) ?? below()
    return box && (before.has(card.id) ? box : { ...box, x: box.x - COLUMN_PITCH })
  }

  const newRoots: Card[] = []
  for (const root of children.get(null) ?? []) {
    const anchor = anchorOf(root)
    if (anchor) placeBranch(root, anchor)
    else newRoots.push(root)
  }
  // A small screen shows only the top left corner, so the busiest tree goes there.
  const newTrees = newRoots
    .map(root => ({ root, busy: countBusy(root, children) }))
    .sort((a, b) => b.busy - a.busy)
    .map(({ root }) => treeOf(root, children))
  const bottom = Math.max(-TREE_GAP, ...[...layout.values()].map(box => box.y + box.height))
  for (const [id, box] of pack(newTrees).boxes) layout.set(id, { ...box, y: box.y + bottom + TREE_GAP })
  return layout
}

type Point = { x: number; y: number }

/** `heading` is 1 where the arrow ends pointing right, and -1 where it points left. */
type Curve = { path: string; tip: Point; heading: 1 | -1; label: Point & { side: 'before' | 'over' } }

/** An arrow that runs backwards keeps a lane of its own, below the middle of the cards. */
const BACK_LANE = 16
/** An arrow to a further stack passes above the nearer ones, and comes down this far before its target. */
const GUTTER = 84
const CORNER = 12

/** Half the width of a label with a count and a mark. */
const LABEL_REACH = 26

/** The point of a curve that is nearest its middle and lies between two columns, where no card can be. */
function pointBetweenColumns(start: Point, bend: number, end: Point): Point {
  const at = (t: number): Point => ({
    x: (1 - t) ** 3 * start.x + 3 * t * (1 - t) * bend + t ** 3 * end.x,
    y: start.y + (end.y - start.y) * t * t * (3 - 2 * t),
  })
  const isClear = ({ x }: Point): boolean => {
    const across = x - Math.floor(x / COLUMN_PITCH) * COLUMN_PITCH
    return across >= CARD_WIDTH + LABEL_REACH && across <= COLUMN_PITCH - LABEL_REACH
  }
  const outwards = Array.from({ length: 200 }, (_, step) => at(0.5 + (step % 2 ? step : -step) / 400))
  return outwards.find(isClear) ?? at(0.5)
}

/** The label of an arrow from a parent sits by its target, where no other does. Any other sits on the curve. */
export function curveBetween(from: Box, to: Box, fromParent: boolean): Curve {
  const forward = to.x > from.x
  const lane = forward ? 0 : BACK_LANE
  const start = { x: to.x < from.x ? from.x : from.x + CARD_WIDTH, y: from.y + from.height / 2 + lane }
  const tip = { x: forward ? to.x : to.x + CARD_WIDTH, y: to.y + to.height / 2 + lane }
  const heading = forward ? 1 : -1
  const labelByTip = forward && fromParent
  const end = { x: tip.x - heading * (labelByTip ? 40 : 6), y: tip.y }
  const loop = start.x + (to.y > from.y ? 40 : 72)
  const bend = forward ? (start.x + end.x) / 2 : to.x === from.x ? loop : tip.x + 28
  const gutter = tip.x - GUTTER
  const course =
    labelByTip && to.x - from.x > COLUMN_PITCH && tip.y - start.y >= 2 * CORNER
      ? `H${gutter - CORNER}q${CORNER} 0 ${CORNER} ${CORNER}V${tip.y - CORNER}q0 ${CORNER} ${CORNER} ${CORNER}`
      : `C${bend} ${start.y} ${bend} ${end.y} ${end.x} ${end.y}`
  return {
    path: `M${start.x} ${start.y}${course}H${tip.x - heading * 6}`,
    tip,
    heading,
    label: labelByTip
      ? { x: tip.x - 16, y: tip.y, side: 'before' }
      : { ...pointBetweenColumns(start, bend, end), side: 'over' },
  }
}
