import '@xyflow/react/base.css'
import { Background, type Node, type NodeProps, ReactFlow, ReactFlowProvider, ViewportPortal } from '@xyflow/react'
import { Maximize, Minus, Plus, WandSparkles } from 'lucide-react'
import { type FocusEvent, type ReactNode, useCallback, useEffect, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { useNameOf } from '@/components/relays/route.tsx'
import { IconButton } from '@/components/ui/button.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { edgeId } from '@/lib/contract/edges.ts'
import type { Graph, GraphNode } from '@/lib/contract/relays.ts'
import type { Blocker } from '@/lib/view/blockers.ts'
import type { Card } from '@/lib/view/graph-folds.ts'
import { type Box, CARD_WIDTH } from '@/lib/view/graph-layout.ts'
import { litBy, type Selection } from '@/lib/view/graph-selection.ts'
import { Arrow, stateOfEdge } from './arrow.tsx'
import { type Cell, FoldCard, SessionCard } from './cards.tsx'
import { useArrangement } from './use-arrangement.ts'
import { MIN_ZOOM, useCamera } from './use-camera.ts'

type CardNode = Node<{ card: ReactNode }, 'card'>

const NODE_TYPES = { card: ({ data }: NodeProps<CardNode>) => data.card }

type CanvasProps = {
  graph: Graph
  selection: Selection | undefined
  blocker: Blocker | undefined
  onSelect(selection: Selection | undefined): void
}

function Canvas({ graph, selection, blocker, onSelect }: CanvasProps): ReactNode {
  const t = useTranslations('graph')
  const nameOf = useNameOf()
  const { cards, arrows, cardIdOf, layout, round, revealed, unfold, tidy } = useArrangement(graph)
  const cardsById = new Map(cards.map(card => [card.id, card]))
  const edges = new Map(graph.edges.map(edge => [edge.id, edge]))
  const lit = selection && litBy(graph, selection, blocker)
  const litArrows = lit && new Set(lit.relays.map(({ from, to }) => edgeId({ from: cardIdOf(from), to: cardIdOf(to) })))
  const boxesOf = (sessionIds: Iterable<string>): Box[] => [...sessionIds].flatMap(id => layout.get(cardIdOf(id)) ?? [])
  const camera = useCamera({
    all: [...layout.values()],
    selected: boxesOf(lit?.sessions ?? []),
    revealed: boxesOf(revealed),
    selectionKey: JSON.stringify(selection),
    round,
  })
  useHotkey('f', camera.showAll, { label: t('fit') })

  const selectSession = useCallback((session: string) => onSelect({ session }), [onSelect])
  // Kept the same from one render to the next, so that an event renders only the arrows that it changes.
  const ends = useRef(new Map<string, Selection>())
  const selectArrow = useCallback((id: string) => onSelect(ends.current.get(id)), [onSelect])
  useEffect(() => {
    const sessionsOf = (cardId: string): string[] => cardsById.get(cardId)?.sessions.map(({ id }) => id) ?? []
    ends.current = new Map(arrows.map(({ id, from, to }) => [id, { from: sessionsOf(from), to: sessionsOf(to) }]))
  })

  function cellOf({ id, title, status }: GraphNode, parentId: string): Cell {
    const edge = edges.get(edgeId({ from: parentId, to: id }))
    const state = status === 'blocked' || !edge ? 'person' : stateOfEdge(edge)
    return { id, title, state, failed: edge?.failed ?? 0, lit: lit?.sessions.has(id) ?? false }
  }

  function draw({ id, folded, parentId, sessions }: Card): ReactNode {
    if (folded)
      return (
        <FoldCard
          cells={sessions.map(node => cellOf(node, parentId ?? ''))}
          onSelect={selectSession}
          onUnfold={unfold}
        />
      )
    const selected = selection !== undefined && 'session' in selection && selection.session === id
    return (
      <SessionCard
        node={sessions[0] as GraphNode}
        lit={lit?.sessions.has(id) ?? false}
        selected={selected}
        onSelect={selectSession}
      />
    )
  }

  function cardName(cardId: string): string {
    const { folded, sessions } = cardsById.get(cardId) as Card
    return folded ? t('sessions', { count: sessions.length }) : nameOf(cardId, sessions[0]?.title ?? '')
  }

  const nodes = cards.map((card): CardNode => {
    const { x, y, height } = layout.get(card.id) as Box
    const size = { width: CARD_WIDTH, height }
    return { id: card.id, type: 'card', position: { x, y }, ...size, measured: size, data: { card: draw(card) } }
  })

  function followFocus({ target }: FocusEvent<HTMLElement>): void {
    const box = layout.get(target.closest<HTMLElement>('[data-id]')?.dataset.id ?? '')
    if (box && target.matches(':focus-visible')) camera.show([box])
  }

  return (
    <div ref={camera.frame} className="absolute inset-0 bg-sunken">
      <ReactFlow
        aria-label={t('canvas')}
        nodes={nodes}
        nodeTypes={NODE_TYPES}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        panActivationKeyCode={null}
        panOnScroll
        zoomOnDoubleClick={false}
        minZoom={MIN_ZOOM}
        maxZoom={1.5}
        proOptions={{ hideAttribution: true }}
        className="bg-transparent!"
        onMoveStart={event => event && camera.takeOver()}
        onPaneClick={event => event.target === event.currentTarget && onSelect(undefined)}
        onFocus={followFocus}
      >
        <Background gap={20} color="var(--color-line-strong)" bgColor="transparent" />
        <ViewportPortal>
          {arrows.map(arrow => (
            <Arrow
              key={arrow.id}
              edge={arrow}
              from={layout.get(arrow.from) as Box}
              to={layout.get(arrow.to) as Box}
              fromName={cardName(arrow.from)}
              toName={cardName(arrow.to)}
              fromParent={cardsById.get(arrow.to)?.parentId === arrow.from}
              lit={litArrows?.has(arrow.id)}
              onSelect={selectArrow}
            />
          ))}
        </ViewportPortal>
      </ReactFlow>
      <div className="card absolute bottom-3 left-3 flex p-0.5">
        <IconButton size="sm" icon={Minus} label={t('zoomOut')} onClick={() => camera.zoom('zoomOut')} />
        <IconButton size="sm" icon={Plus} label={t('zoomIn')} onClick={() => camera.zoom('zoomIn')} />
        <IconButton size="sm" icon={Maximize} label={t('fit')} onClick={camera.showAll} />
        <IconButton size="sm" icon={WandSparkles} label={t('tidy')} onClick={tidy} />
      </div>
    </div>
  )
}

export default function GraphCanvas(props: CanvasProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  )
}
