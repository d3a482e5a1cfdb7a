// What a person has typed into a page, in any tab and any of its versions.

import type { Edit } from './in-page/protocol.ts'
import { ENTRY_CHARS, recall, remember } from './memory.ts'

export type PageVersion = { pageId: string; version: number }

type KeptEdit = Edit & { version: number }

const stored = (pageId: string): KeptEdit[] => JSON.parse(recall(pageId, 'edits') ?? '[]')

const isFollowed = (edits: Edit[], { id }: Edit): boolean => edits.some(edit => edit.follows === id)

function store(pageId: string, edits: KeptEdit[]): void {
  // Where room is short, an edit that a later one went on from is the one to lose.
  const fits = JSON.stringify(edits).length <= ENTRY_CHARS
  const kept = fits ? edits : edits.filter(edit => !isFollowed(edits, edit))
  remember(pageId, 'edits', kept.length > 0 ? JSON.stringify(kept) : null)
}

/** A page can say anything, so only a list is taken from it. */
function listIn(json: string): unknown[] {
  try {
    const parsed = JSON.parse(json)
    return Array.isArray(parsed) ? parsed : []
  } catch {
    // Not JSON.
    return []
  }
}

const isEdit = (given: unknown): given is Edit =>
  ['id', 'context', 'label'].every(name => typeof Object(given)[name] === 'string')

/** Oldest first. A version gets its own edits, and those of the versions before it. */
export const editsOf = ({ pageId, version }: PageVersion): Edit[] =>
  stored(pageId).filter(edit => edit.version <= version)

/** Takes a run's report of its own edits, and leaves those of other runs as they are. */
export function keepEdits({ pageId, version }: PageVersion, json: string): void {
  const reported = listIn(json).filter(isEdit)
  const all = [...stored(pageId), ...reported.map(edit => ({ ...edit, version }))]
  store(pageId, [...new Map(all.map(edit => [edit.id, edit])).values()])
}

/** Forgets the edits with these ids, or all that the version has. */
export function forgetEdits({ pageId, version }: PageVersion, ids?: string[]): void {
  const edits = stored(pageId)
  const gone = new Set(ids ?? edits.filter(edit => edit.version <= version).map(edit => edit.id))
  // An earlier state of a forgotten text must not come up in its place.
  for (const { id, follows } of edits.toReversed()) if (follows && gone.has(id)) gone.add(follows)
  const left = edits.filter(edit => !gone.has(edit.id))
  if (left.length < edits.length) store(pageId, left)
}

export type UnplacedText = Pick<Edit, 'id' | 'label'> & { text: string }

/** Takes a run's report of the edits that found no field, and gives the texts to offer: each in its last state. */
export function unplacedTexts(page: PageVersion, json: string): UnplacedText[] {
  const ids = new Set(listIn(json))
  const edits = editsOf(page)
  return edits.flatMap(edit => {
    const { id, label, value: text } = edit
    return ids.has(id) && typeof text === 'string' && text.trim() && !isFollowed(edits, edit) ? { id, label, text } : []
  })
}
