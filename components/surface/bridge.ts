// The script that runs before a page's own. The page can undo it, so it is a convenience: the guard and the viewer enforce.

import { LIMITS } from '../../lib/contract/vocabulary.ts'
import { installApi } from './in-page/api.ts'
import { installClipboard } from './in-page/clipboard.ts'
import { installDialogs } from './in-page/dialogs.ts'
import { fieldContexts } from './in-page/field-contexts.ts'
import { keepFields } from './in-page/fields.ts'
import { handleLinks } from './in-page/links.ts'
import { hearViewer, keeperFor, type Memory, type PageState, tellViewer } from './in-page/protocol.ts'
import { reportEvents, reportSize } from './in-page/reports.ts'
import { restrain } from './in-page/restrain.ts'
import { installStorage } from './in-page/storage.ts'
import { installTheme } from './in-page/theme.ts'
import { ENTRY_CHARS } from './memory.ts'

/** The page's own doctype and `<html>` tag may follow ours: a parser merges them. */
export function pageDocument(html: string, state: PageState, memory: Memory): string {
  const limits = { dataBytes: LIMITS.pageDataBytes, keptChars: ENTRY_CHARS / 2 }
  const settings = JSON.stringify([state, memory, limits]).replaceAll('<', '\\u003c')
  const script = `{
    const [state, memory, limits] = ${settings};
    const tell = ${tellViewer}, hear = (${hearViewer})(), keeper = (${keeperFor})(tell);
    (${restrain})();
    (${installTheme})(hear, state);
    (${installApi})(tell, hear, state, limits);
    (${installDialogs})(tell, hear);
    (${reportSize})(tell);
    (${reportEvents})(tell);
    (${handleLinks})(tell);
    (${installClipboard})();
    (${installStorage})(keeper, memory.storage);
    (${keepFields})(keeper, ${fieldContexts}, memory.edits);
  }`
  return `<!doctype html><script>${script}</script>${html}`
}
